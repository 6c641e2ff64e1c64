// Package puzzles is the screen that offers puzzles, and the panel that leads a player through them on the real table.
package puzzles

import (
	"context"
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/household"
	"parcheesi/engine/houserules"
	"parcheesi/engine/narrate"
	"parcheesi/engine/puzzle"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/rulebook"
	"parcheesi/ui/internal/seats"
	"parcheesi/ui/internal/words"
)

// list is the screen on which a course is picked, for the household's current player.
type list struct {
	*host.Host
	book   puzzle.Book
	offers []houserules.HouseRules
	chosen houserules.HouseRules

	// ledger is nil until the records have been read.
	ledger  *household.Ledger
	reading *job.Job
	// wanted is a course that waits for the ledger, and starting one whose first puzzle is being found.
	wanted   func() course
	starting *session
	first    *kit.Tile
}

// New returns the list, in the rules that were chosen last.
func New(h *host.Host) host.Screen { return newList(h) }

// NewDrill returns the list, which goes straight on to puzzles that tempt to one kind of mistake.
func NewDrill(h *host.Host, slip review.Slip, rules engine.Rules) host.Screen {
	l := newList(h)
	l.offer(houserules.HouseRules{Rules: rules})
	l.wanted = func() course { return l.pupil().drill(slip, l.mistakes()) }
	return l
}

func newList(h *host.Host) *list {
	l := &list{Host: h, book: puzzle.Open(h.Files)}
	for _, preset := range engine.AllPresets() {
		l.offers = append(l.offers, houserules.HouseRules{Rules: preset.Rules()})
	}
	kept, _ := houserules.At(h.DataDir).List() // New game tells of files that cannot be read
	l.offers, l.chosen = append(l.offers, kept...), l.offers[0]
	for _, key := range []string{h.Settings.Get().NewGame.Rules, l.book.Chosen()} {
		if at := slices.IndexFunc(l.offers, func(o houserules.HouseRules) bool { return keyOf(o) == key }); at >= 0 {
			l.chosen = l.offers[at]
		}
	}
	return l
}

func keyOf(rules houserules.HouseRules) string {
	if rules.Name != "" {
		return rules.Name
	}
	return rules.Rules.String()
}

// offer chooses rules, which need be none of those on offer.
func (l *list) offer(rules houserules.HouseRules) {
	at := slices.IndexFunc(l.offers, func(o houserules.HouseRules) bool { return o.Rules == rules.Rules })
	if at < 0 {
		at, l.offers = len(l.offers), append(l.offers, rules)
	}
	l.chosen = l.offers[at]
}

func (l *list) pupil() pupil { return pupil{l.Host, l.book, l.Household.Current(), l.chosen.Rules} }

func (l *list) mistakes() []puzzle.Mistake {
	if l.ledger == nil {
		return nil
	}
	return l.book.Mistakes(l.ledger, l.Household.Current().ID)
}

func (l *list) Enter() {
	l.reading = l.ReadLedger(func() {}, l.hear)
	l.Rebuild()
	l.Kit().Focus(l.first)
}

// ratedAtOnce is how many games are judged between two looks at the mistakes found.
const ratedAtOnce = 10

// hear takes the records, and has the games judged that still lack it.
func (l *list) hear(ledger *household.Ledger, err error) {
	if err != nil {
		l.Warn("", l.Problem(err))
	} else {
		advancing := l.ledger == nil || ledger.Unrated() < l.ledger.Unrated()
		if l.ledger = ledger; advancing && ledger.Unrated() > 0 && l.wanted == nil && l.starting == nil {
			l.reading = job.Start(l.Do, job.Task[*household.Ledger]{
				Work: func(ctx context.Context, _ job.Progress) (*household.Ledger, error) {
					return ledger.Rate(ctx, l.Games, ratedAtOnce)
				},
				Finished: l.hear,
			})
		}
	}
	if l.wanted != nil {
		l.begin(l.wanted())
	}
	l.Rebuild()
}

func (l *list) Leave() {
	l.reading.Stop()
	l.cancel()
}

func (l *list) cancel() {
	if l.starting != nil {
		l.starting.work.Abandon()
	}
	l.wanted, l.starting = nil, nil
}

func (l *list) HandleKey(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyEscape {
		l.Go.Back()
	}
	return key.Name == fyne.KeyEscape
}

func (l *list) Actions() host.Actions {
	return host.Actions{Rules: func() { rulebook.Open(l.Host, l.chosen.Rules, l.chosen.Name) }}
}

func (l *list) begin(c course) {
	l.cancel()
	back := func() { l.Show(&list{Host: l.Host, book: l.book, offers: l.offers, chosen: l.chosen}) }
	l.starting = &session{pupil: l.pupil(), course: c, back: back, ended: func(err error) {
		switch back(); {
		case errors.Is(err, puzzle.ErrNone):
			l.Tell(l.Words().T("puzzles.title"), l.Words().T("puzzles.none"))
		case err != nil:
			l.Warn("", l.Problem(err))
		}
	}}
	l.Rebuild()
	l.starting.seek()
}

// beginWithRecords is begin for a course that needs the player's mistakes.
func (l *list) beginWithRecords(wanted func() course) {
	if l.ledger != nil || !l.reading.Running() {
		l.begin(wanted())
		return
	}
	l.cancel()
	l.wanted = wanted
	l.Rebuild()
}

func (l *list) Build() fyne.CanvasObject {
	k, w := l.Kit(), l.Words()
	name := func(o houserules.HouseRules) string { return rulebook.Name(w, o.Rules, narrate.Printable(o.Name)) }
	rules := kit.Pick(k, l.offers, l.chosen, name, func(chosen houserules.HouseRules) {
		l.chosen = chosen
		if err := l.book.Choose(keyOf(chosen)); err != nil {
			l.Warn("", l.Problem(err))
		}
		l.changed()
	})
	l.first = l.dailyTile()
	drills := k.Grid(8, 250)
	for _, slip := range slipsIn(l.chosen.Rules) {
		drills.Add(k.Button(slip.Text(narrate.Unnamed(w.Language, l.chosen.Rules)), func() {
			l.beginWithRecords(func() course { return l.pupil().drill(slip, l.mistakes()) })
		}))
	}
	tiles := k.Columns(14, kit.Grow(l.first), kit.Grow(l.endlessTile()), kit.Grow(l.ownTile()))
	body := k.Column(14, rules, kit.Grow(tiles), k.Section(w.T("puzzles.drill.heading")), drills)
	footer := k.Note(w.T("puzzles.about"))
	if l.starting != nil || l.wanted != nil {
		footer = k.Note(w.T("puzzles.seeking")).Bold().Colour(k.Theme.Accent)
	}
	return k.Page(w.T("puzzles.title"), l.Go.Back, k.Scroll(k.Pad(0, 14, body)), footer, seats.Switcher(l.Host, l.changed))
}

func (l *list) changed() {
	l.cancel()
	l.Rebuild()
}

// tile offers a course. Its status stands out, and anything more comes under it.
func (l *list) tile(c course, mood cast.Mood, about, status string, more fyne.CanvasObject, open func()) *kit.Tile {
	k := l.Kit()
	title := l.Words().T(c.title)
	return k.Tile(title, false, k.Pad(16, 14, k.Column(4,
		kit.Grow(portrait(k, c.animal, mood, 72)),
		k.TextOfSize(title, 20).Bold().Centre(), k.Note(about).Centre(),
		k.Sized(0, 24*k.TextScale, k.Column(0, more)), k.Text(status).Bold().Centre().Colour(k.Theme.Accent),
	)), open)
}

func (l *list) dailyTile() *kit.Tile {
	w, today := l.Words(), l.Clock.Now()
	mood, status := cast.Calm, w.Date(today)
	if l.pupil().standing().SolvedOn(today) {
		mood, status = cast.Dancing, w.T("puzzles.daily.solved")
	}
	return l.tile(l.pupil().daily(), mood, w.T("puzzles.daily.about"), status, nil, func() { l.begin(l.pupil().daily()) })
}

func (l *list) endlessTile() *kit.Tile {
	w, standing := l.Words(), l.pupil().standing()
	about := w.T("puzzles.endless.about", words.Args{"Count": puzzle.PerDifficulty})
	return l.tile(l.pupil().endless(), cast.Calm, about, w.N("puzzles.endless.solved", standing.Solved),
		difficultyRow(l.Kit(), standing.Difficulty()), func() { l.begin(l.pupil().endless()) })
}

func (l *list) ownTile() *kit.Tile {
	w, count := l.Words(), len(l.mistakes())
	status := w.N("puzzles.own.count", count)
	switch {
	case count == 0 && l.reading.Running():
		status = w.T("puzzles.own.reading")
	case count == 0:
		status = w.T("puzzles.own.none")
	}
	return l.tile(l.pupil().own(nil), cast.Calm, w.T("puzzles.own.about"), status, nil, func() {
		if count == 0 && !l.reading.Running() {
			l.Tell(w.T("puzzles.own.title"), w.T("puzzles.own.empty"))
			return
		}
		l.beginWithRecords(func() course { return l.pupil().own(l.mistakes()) })
	})
}
