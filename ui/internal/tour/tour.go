// Package tour is the tour's screen: the map, the card of a stage, and the stars that a game has earned.
package tour

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/household"
	"parcheesi/engine/tour"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/motion"
	"parcheesi/ui/internal/rulebook"
	"parcheesi/ui/internal/seats"
	"parcheesi/ui/internal/sound"
	"parcheesi/ui/internal/table"
	"parcheesi/ui/internal/words"
)

// screen is the map of the household's current player.
type screen struct {
	*host.Host
	book     tour.Book
	player   household.Player
	journey  journey
	animator *motion.Animator
	// left has the records of the games that were left unfinished.
	left    map[game.ID]string
	reading *job.Job

	atlas *atlas
	card  *kit.Live
	// main is the card's first button.
	main *kit.Button
}

// New returns the map, at the stage that the current player has left or reached.
func New(h *host.Host) host.Screen {
	s := &screen{Host: h, book: tour.Open(h.Files), animator: h.Animator()}
	s.load()
	return s
}

// Occasion tells a table that its game is a stage, if it is one.
func Occasion(h *host.Host, g *game.Game) (table.Occasion, bool) {
	attempt, found := tour.Open(h.Files).Find(g.ID())
	if !found {
		return table.Occasion{}, false
	}
	index := tour.Index(attempt.Stage)
	toMap := func() {
		// The game may have been opened from Past games while someone else was the current player.
		if players := h.Household.List(); attempt.Owner(players) != players.Current().ID {
			_ = h.Household.Choose(attempt.Owner(players)) // nobody's game leads to the current player's map
		}
		h.Go.Tour()
	}
	return table.Occasion{
		Title:    func() string { return numbered(h.Words(), index) },
		Subtitle: func() string { return goalOf(h.Words(), g.Position().Rules()) },
		Back:     toMap,
		Onward:   toMap, OnwardLabel: func() string { return h.Words().T("tour.see_stars") },
	}, true
}

func (s *screen) load() {
	s.animator.Flush()
	players := s.Household.List()
	s.player, s.left = players.Current(), nil
	progress := s.book.Progress(players, s.player.ID)
	seat, _ := s.player.Seat()
	s.journey = journey{Progress: progress, seat: seat, chosen: progress.Reached(), walked: float64(progress.Reached())}
	if last := progress.Last; last.Game != "" && !last.Judged {
		s.journey.chosen = tour.Index(last.Stage)
	}
}

func (s *screen) stage() *tour.Stage { return &tour.All()[s.journey.chosen] }

func (s *screen) seat() engine.Seat { return s.stage().Seat(s.journey.seat) }

func (s *screen) Enter() {
	s.read() // no sooner, since the table saves its game as it is left
	s.card.Rebuild()
	s.Kit().Focus(s.main)
}

func (s *screen) Leave() {
	s.reading.Stop()
	s.animator.Close()
	s.atlas.layer.Release()
}

func (s *screen) HandleKey(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyEscape {
		s.Go.Home()
	}
	return key.Name == fyne.KeyEscape
}

func (s *screen) Actions() host.Actions { return host.Actions{Rules: s.openRules} }

func (s *screen) openRules() { rulebook.Open(s.Host, s.stage().Rules(), "") }

func (s *screen) Build() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	if s.atlas != nil {
		s.atlas.layer.Release()
	}
	s.atlas, s.card = newAtlas(k, &s.journey, s.tapStage), k.Live(s.buildCard)
	earned, all := s.journey.Count()
	count := k.Row(6, star(k, true, 26), k.Text(w.T("tour.count", words.Args{"Earned": earned, "All": all})).Bold().Lines(1))
	body := k.Pad(0, 12, k.Columns(14, kit.Grow(s.atlas), k.Sized(310*(1+k.TextScale)/2, 0, s.card)))
	return k.Page(w.T("tour.title"), s.Go.Home, body, nil, count, seats.Switcher(s.Host, s.playerChanged))
}

func (s *screen) playerChanged() {
	s.load()
	s.read()
	s.Rebuild()
}

func (s *screen) choose(index int) {
	s.journey.chosen = index
	s.atlas.layer.Redraw()
	s.card.Rebuild()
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
	g, err := game.New(s.stage().Setup(s.seat(), s.player.Seated(s.seat())), dice.NewSeed())
	if err == nil {
		err = s.book.Begin(s.stage(), g, s.seat())
	}
	if err != nil {
		s.Warn("", s.Problem(err))
		return
	}
	s.Go.Play(s.Games.Create(g))
}

// read finds out from the records what has become of the games that have no stars yet.
func (s *screen) read() {
	s.reading.Stop()
	pending := s.journey.Pending
	if len(pending) == 0 {
		return
	}
	s.reading = job.Start(s.Do, job.Task[news]{
		Work:     func(ctx context.Context, _ job.Progress) (news, error) { return newsOf(ctx, s.Games, pending) },
		Finished: s.hear,
	})
}

// news is what the records say of some attempts.
type news struct {
	// judged has the oldest first.
	judged []judged
	left   map[game.ID]string
}

type judged struct {
	tour.Attempt
	tour.Outcome
}

func newsOf(ctx context.Context, games *store.Folder, pending []tour.Attempt) (news, error) {
	summaries, err := games.List(ctx)
	if err != nil {
		return news{}, err
	}
	records := map[game.ID]*store.Summary{}
	for i := range summaries {
		if s := &summaries[i]; !s.Damaged && (records[s.ID] == nil || s.Finished) {
			records[s.ID] = s
		}
	}
	found := news{left: map[game.ID]string{}}
	for _, attempt := range pending {
		record := records[attempt.Game]
		if record == nil {
			continue
		}
		if !record.Finished {
			found.left[attempt.Game] = record.Path
			continue
		}
		g, err := game.ReadFile(record.Path)
		if err != nil {
			return news{}, err
		}
		outcome, err := tour.All()[tour.Index(attempt.Stage)].Judge(ctx, g, attempt.Seat())
		if err != nil {
			return news{}, err
		}
		found.judged = append(found.judged, judged{attempt, outcome})
	}
	return found, nil
}

func (s *screen) hear(found news, err error) {
	for _, done := range found.judged {
		if err == nil {
			err = s.book.Award(done.Game, done.Outcome.Stars)
		}
	}
	if err != nil {
		s.Warn("", s.Problem(err))
	}
	before := s.journey
	s.load()
	s.left, s.journey.chosen = found.left, before.chosen
	if len(found.judged) > 0 {
		latest := found.judged[len(found.judged)-1]
		s.journey.chosen, s.journey.walked = tour.Index(latest.Stage), before.walked
		defer s.showOutcome(latest.Outcome, before.Progress)
	}
	s.Rebuild()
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
