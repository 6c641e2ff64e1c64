// Package puzzles is the screen that offers puzzles, and the panel that leads a player through them on the real table.
package puzzles

import (
	"errors"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/houserules"
	"parcheesi/engine/library"
	"parcheesi/engine/narrate"
	"parcheesi/engine/puzzle"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// list is the screen on which a supply is picked, for the household's current player.
type list struct {
	*host.Host
	offers []houserules.Choice
	chosen houserules.Choice

	rating, lookingAhead *job.Job
	ready                map[puzzle.Wish]puzzle.Puzzle
	// today is the day whose puzzle is on offer, and stopClock ends the watch for the next.
	today     string
	stopClock func()
	// wanted is a supply that waits for the games to be read, and starting one whose first puzzle is being found.
	wanted   func() supply
	starting *session
	first    *kit.Tile
}

// New returns the list, in the rules that were chosen last.
func New(h *host.Host) host.Screen { return newList(h) }

// NewDrill returns the list, which goes straight on to puzzles that tempt to one kind of mistake.
func NewDrill(h *host.Host, slip review.Slip, rules engine.Rules) host.Screen {
	l := newList(h)
	l.offer(rules)
	l.wanted = func() supply { return l.pupil().drill(slip, l.mistakes()) }
	return l
}

func newList(h *host.Host) *list {
	l := &list{Host: h, offers: h.Data().Rules.Choices(), ready: map[puzzle.Wish]puzzle.Puzzle{}}
	l.chosen = l.offers[0]
	for _, key := range []string{h.Settings.Get().NewGame.Rules, h.Data().Puzzles.Chosen} {
		if found, ok := h.Data().FindRules(key); ok && slices.Contains(l.offers, found) {
			l.chosen = found
		}
	}
	return l
}

// offer chooses rules, which need be none of those on offer.
func (l *list) offer(rules engine.Rules) {
	at := slices.IndexFunc(l.offers, func(o houserules.Choice) bool { return o.Rules == rules })
	if at < 0 {
		other, _ := l.Data().FindRules(rules.String())
		at, l.offers = len(l.offers), append(l.offers, other)
	}
	l.chosen = l.offers[at]
}

func (l *list) pupil() pupil { return pupil{l.Host, l.People().Current(), l.chosen.Rules, l.ready} }

func (l *list) mistakes() []puzzle.Mistake {
	return l.Data().Puzzles.Mistakes(l.Data().Ledger, l.People().Current().ID, l.chosen.Rules)
}

func (l *list) Enter() {
	l.Kit().Focus(l.first)
	l.watchClock()
	l.lookAhead()
	l.DataChanged(&library.Snapshot{}, l.Data())
}

// lookAhead finds today's puzzle and the next endless one while the player reads the list.
func (l *list) lookAhead() {
	l.lookingAhead.Stop()
	for _, wish := range []puzzle.Wish{puzzle.Daily(l.chosen.Rules, l.Clock.Now()), l.pupil().progress().Next(l.chosen.Rules)} {
		if _, ready := l.ready[wish]; !ready {
			l.lookingAhead = job.Run(l.Do, l.pupil().finder(wish), func(found puzzle.Puzzle, err error) {
				if err == nil {
					l.ready[wish] = found
					l.lookAhead()
				}
			})
			return
		}
	}
}

// watchClock looks every minute, since a machine may sleep through midnight.
func (l *list) watchClock() {
	l.stopClock = l.Clock.After(time.Minute, func() {
		if l.Clock.Now().Format(time.DateOnly) != l.today {
			l.Rebuild()
		}
		l.watchClock()
	})
}

// DataChanged implements [host.Watcher].
func (l *list) DataChanged(old, now *library.Snapshot) {
	switch {
	case !now.Indexed || old.Ledger == now.Ledger:
		return
	case l.wanted != nil:
		l.begin(l.wanted())
	case l.rating == nil && now.Ledger.Unrated > 0:
		l.rating = job.Try(l.Do, l.Library.RateAll, func(error) { l.Rebuild() })
	}
	l.Rebuild()
}

// searching reports whether more of the player's mistakes may yet be found.
func (l *list) searching() bool { return !l.Data().Indexed || l.rating.Running() }

func (l *list) Leave() {
	l.rating.Stop()
	l.stopClock()
	l.cancel()
}

func (l *list) cancel() {
	l.lookingAhead.Stop()
	if l.starting != nil {
		l.starting.work.Stop()
	}
	l.wanted, l.starting = nil, nil
}

// Escape implements [host.Escaper].
func (l *list) Escape() { l.Back() }

func (l *list) Actions() host.Actions {
	return host.Actions{Rules: func() { rulebook.Open(l.Host, l.chosen.Rules, l.chosen.Name) }}
}

func (l *list) begin(s supply) {
	l.cancel()
	l.rating.Stop()
	back := func() { l.Show(&list{Host: l.Host, offers: l.offers, chosen: l.chosen, ready: l.ready}) }
	l.starting = &session{pupil: l.pupil(), supply: s, back: back, ended: func(err error) {
		back()
		switch {
		case errors.Is(err, puzzle.ErrNone):
			l.Tell(l.Words().T("puzzles.title"), l.Words().T("puzzles.none"))
		case err != nil:
			l.Warn("", l.Problem(err))
		}
	}}
	// Saying that it is being looked for would only hold up a puzzle that is ready.
	const moment = 50 * time.Millisecond
	l.Clock.After(moment, func() {
		if l.starting != nil {
			l.Rebuild()
		}
	})
	l.starting.seek()
}

// beginWithRecords is begin for a supply that needs the player's mistakes.
func (l *list) beginWithRecords(wanted func() supply) {
	if l.Data().Indexed {
		l.begin(wanted())
		return
	}
	l.cancel()
	l.wanted = wanted
	l.Rebuild()
}

func (l *list) Build() fyne.CanvasObject {
	k, w := l.Kit(), l.Words()
	name := func(o houserules.Choice) string { return rulebook.Name(w, o.Rules, narrate.Printable(o.Label())) }
	rules := kit.Pick(k, l.offers, l.chosen, name, func(chosen houserules.Choice) {
		l.chosen = chosen
		l.pupil().note(func(b *puzzle.Book) { b.Chosen = chosen.Key })
		l.changed()
	})
	l.first = l.dailyTile()
	tiles := k.Columns(14, kit.Grow(l.first), kit.Grow(l.endlessTile()), kit.Grow(l.ownTile()))
	body := k.Column(14, rules, kit.Grow(tiles))
	footer := k.Note(w.T("puzzles.about"))
	if l.starting != nil || l.wanted != nil {
		footer = k.Note(w.T("puzzles.seeking")).Bold().Colour(k.Theme.Accent)
	}
	return k.Page(w.T("puzzles.title"), l.Back, k.Scroll(k.Pad(0, 14, body)), footer, seats.Switcher(l.Host, l.changed))
}

func (l *list) changed() {
	l.cancel()
	l.lookAhead()
	l.Rebuild()
}

// tile offers a supply. Its status stands out, and anything more comes under it.
func (l *list) tile(s supply, mood cast.Mood, about, status string, more fyne.CanvasObject, open func()) *kit.Tile {
	k := l.Kit()
	title := l.Words().T(s.title)
	return k.Tile(title, false, k.Pad(16, 14, k.Column(4,
		kit.Grow(k.Figure(cast.Face{Animal: s.animal, Mood: mood}, 72)),
		k.TextOfSize(title, 20).Bold().Centre(), k.Note(about).Centre(),
		k.Sized(0, 24*k.TextScale, k.Column(0, more)), k.Text(status).Bold().Centre().Colour(k.Theme.Accent),
	)), open)
}

func (l *list) dailyTile() *kit.Tile {
	w, today := l.Words(), l.Clock.Now()
	l.today = today.Format(time.DateOnly)
	mood, status := cast.Calm, w.Date(today)
	if l.pupil().progress().SolvedOn(today) {
		mood, status = cast.Dancing, w.T("puzzles.daily.solved")
	}
	return l.tile(l.pupil().daily(), mood, w.T("puzzles.daily.about"), status, nil, func() { l.begin(l.pupil().daily()) })
}

func (l *list) endlessTile() *kit.Tile {
	w, progress := l.Words(), l.pupil().progress()
	about := w.T("puzzles.endless.about", words.Args{"Count": puzzle.PerDifficulty})
	return l.tile(l.pupil().endless(), cast.Calm, about, w.N("puzzles.endless.solved", progress.Solved),
		difficultyRow(l.Kit(), progress.Difficulty()), func() { l.begin(l.pupil().endless()) })
}

func (l *list) ownTile() *kit.Tile {
	w, count := l.Words(), len(l.mistakes())
	status := w.N("puzzles.own.count", count)
	switch {
	case count == 0 && l.searching():
		status = w.T("puzzles.own.reading")
	case count == 0:
		status = w.T("puzzles.own.none")
	}
	return l.tile(l.pupil().own(nil), cast.Calm, w.T("puzzles.own.about"), status, nil, func() {
		if count == 0 && !l.searching() {
			l.Tell(w.T("puzzles.own.title"), w.T("puzzles.own.empty"))
			return
		}
		l.beginWithRecords(func() supply { return l.pupil().own(l.mistakes()) })
	})
}
