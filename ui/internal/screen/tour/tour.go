// Package tour is the tour's screen: the map, the card of a stage, and the stars that a game has earned.
package tour

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/library"
	"parcheesi/engine/review"
	"parcheesi/engine/tour"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/screen/table"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/words"
)

// screen is the map of the household's current player.
type screen struct {
	*host.Host
	player   household.Player
	journey  journey
	animator *motion.Animator
	// awaited is the game whose stars are to be shown, until they are.
	awaited game.ID
	judging *job.Job

	atlas *atlas
	card  *kit.Live
	// main is the card's first button.
	main *kit.Button
}

// New returns the map, at the stage that the current player has left or reached.
// If a game is given that has just been finished, it goes on to show its stars.
func New(h *host.Host, finished game.ID) host.Screen {
	s := &screen{Host: h, awaited: finished, animator: h.Animator()}
	s.load()
	return s
}

// Occasion tells a table that its game is a stage, if it is one.
func Occasion(h *host.Host, g *game.Game) (table.Occasion, bool) {
	attempt, found := h.Data().Tour.Find(g.ID())
	if !found {
		return table.Occasion{}, false
	}
	index := tour.Index(attempt.Stage)
	toMap := func() {
		// The game may have been opened from Past games while someone else was the current player.
		if owner := attempt.Owner(h.People()); owner != h.People().Current().ID && owner != "" {
			h.Done(h.Library.EditPlayers(func(r *household.Roster) error { return r.Choose(owner) }))
		}
		if g.Phase() == game.Over {
			h.Go(host.Route{Page: host.Tour, Game: g.ID()})
		} else {
			h.Go(host.Route{Page: host.Tour})
		}
	}
	return table.Occasion{
		Title:    func() string { return rulebook.StageName(h.Words(), index) },
		Subtitle: func() string { return goalOf(h.Words(), g.Position().Rules()) },
		Back:     toMap,
		Onward:   toMap, OnwardLabel: func() string { return h.Words().T("tour.see_stars") },
	}, true
}

func (s *screen) load() {
	s.animator.Flush()
	players := s.People()
	s.player = players.Current()
	progress := s.Data().Tour.Without(s.awaited).Progress(players, s.player.ID)
	seat, _ := s.player.Colour.Seat()
	s.journey = journey{Progress: progress, favourite: seat, chosen: progress.Reached(), walked: float64(progress.Reached())}
	if last := progress.Last; last.Game != "" && !last.Judged {
		s.journey.chosen = tour.Index(last.Stage)
	}
}

func (s *screen) stage() *tour.Stage { return &tour.All()[s.journey.chosen] }

func (s *screen) Enter() {
	s.Kit().Focus(s.main)
	s.awaitStars()
}

func (s *screen) Leave() {
	s.judging.Stop()
	s.animator.Close()
	s.atlas.layer.Release()
}

// Escape implements [host.Escaper].
func (s *screen) Escape() { s.Go(host.Route{Page: host.Start}) }

func (s *screen) Actions() host.Actions { return host.Actions{Rules: s.openRules} }

func (s *screen) openRules() { rulebook.Open(s.Host, s.stage().Rules(), "") }

func (s *screen) Build() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	if s.atlas != nil {
		s.atlas.layer.Release()
	}
	s.atlas, s.card = newAtlas(k, &s.journey, s.tapStage), k.Live(s.buildCard)
	earned, all := s.journey.Count()
	count := k.Row(6, k.Star(true, 26), k.Text(w.T("tour.count", words.Args{"Earned": earned, "All": all})).Bold().Lines(1))
	body := k.Pad(0, 12, k.Columns(14, kit.Grow(s.atlas), k.Sized(310*(1+k.TextScale)/2, 0, s.card)))
	return k.Page(w.T("tour.title"), s.To(host.Start), body, nil, count, seats.Switcher(s.Host, s.playerChanged))
}

func (s *screen) playerChanged() {
	s.judging.Stop()
	s.awaited = ""
	s.load()
	s.Rebuild()
}

func (s *screen) choose(index int) {
	s.journey.chosen = index
	s.atlas.layer.Redraw()
	s.card.Rebuild()
	s.Do(s.tellStory) // after the host has read the stage's name
}

// Introduce implements [host.SelfSpoken].
func (s *screen) Introduce() {
	s.Say(s.Words().T("tour.title"), titleOf(s.Words(), s.stage()))
	s.tellStory()
}

func (s *screen) tellStory() {
	s.Say(goalOf(s.Words(), s.stage().Rules()), storyOf(s.Words(), s.stage()))
}

// tapStage chooses a stage, and plays the one that is chosen already.
func (s *screen) tapStage(index int) {
	if index != s.journey.chosen {
		s.choose(index)
	} else if !s.main.Disabled() {
		s.main.OnTapped()
	}
}

// play begins a new game of the chosen stage, with dice that nobody has seen.
func (s *screen) play() {
	g, err := game.New(s.stage().Setup(s.journey.seat(), s.player.Seated(s.journey.seat())), dice.NewSeed())
	if err == nil {
		attempt := tour.NewAttempt(s.stage(), g, s.journey.seat())
		err = s.Library.EditTour(func(b *tour.Book) { b.Begin(attempt) })
	}
	if s.Done(err) {
		s.Begin(g)
	}
}

// DataChanged implements [host.Watcher].
func (s *screen) DataChanged(old, now *library.Snapshot) {
	if s.awaited != "" {
		s.awaitStars()
	} else if old.Ledger != now.Ledger {
		chosen := s.journey.chosen
		s.load()
		s.journey.chosen = chosen
		s.Rebuild()
	}
}

// left returns the record of the chosen stage's last game, if that was left unfinished.
func (s *screen) left() *library.Record {
	if id := s.journey.Latest[s.journey.chosen]; id != "" {
		if record := s.Data().Record(id); record != nil && !record.Damaged && !record.Finished {
			return record
		}
	}
	return nil
}

// awaitStars shows the outcome of the awaited game, once the library has judged it.
func (s *screen) awaitStars() {
	attempt, _ := s.Data().Tour.Find(s.awaited)
	if !attempt.Judged || s.judging.Running() {
		return
	}
	rate := func(ctx context.Context) (review.Result, error) { return s.Library.Rate(ctx, attempt.Game) }
	s.judging = job.Run(s.Do, rate, func(result review.Result, err error) {
		before := s.journey
		s.awaited = ""
		s.load()
		s.journey.chosen, s.journey.walked = tour.Index(attempt.Stage), before.walked
		s.Rebuild()
		if s.Done(err) {
			s.showOutcome(s.stage().Judge(&result, attempt.Seat()), before.Progress)
		}
	})
}

// walk brings the pawn to the stage that has been reached.
func (s *screen) walk() {
	const stride = 1100 * time.Millisecond
	from, to := s.journey.walked, float64(s.journey.Reached())
	place := func(fraction float32) {
		s.journey.walked = from + (to-from)*float64(fraction)
		s.atlas.layer.Redraw()
	}
	if from == to || s.Settings.Get().ReducedMotion {
		place(1)
		return
	}
	s.animator.Enqueue(motion.Clip{Length: stride, Frame: place, End: func() {
		place(1)
		s.Sound.Play(string(sound.Enter))
	}})
}

// SheetsChanged implements [host.SheetWatcher]: the pawn walks on once it can be seen.
func (s *screen) SheetsChanged(open bool) {
	if !open {
		s.walk()
	}
}

func has(stars []tour.Star, star tour.Star) bool { return slices.Contains(stars, star) }
