package table

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/motion"
	"parcheesi/ui/internal/words"
)

const (
	// haste is the gap within which a press is taken for a leftover of the game that has just ended.
	haste = 700 * ms
	// celebration is how long the board celebrates before the victory sheet covers it.
	celebration = 2600 * ms
)

// finale is the end of a game: the celebration, and then the result.
type finale struct {
	sitting
	stage *stage
	// path returns the game's file.
	path      func() string
	lastHasty time.Time
}

// celebrate marks the end of a game, if it was played here, and then opens the victory sheet.
func (f *finale) celebrate(played bool) {
	if f.paceFor(f.game().Turn()).instant() || f.settings().ReducedMotion || !played {
		f.open()
		return
	}
	f.stage.board.Confetti()
	f.stage.animator.Enqueue(motion.Clip{Length: celebration, End: func() { f.host.Do(f.open) }})
}

// standings returns the seats in order: those that finished, then the others by how far they came.
func standings(p *engine.Position) []engine.Seat {
	order := p.Placings()
	rest := slices.Collect((p.Seats() &^ engine.SeatsOf(order...)).All())
	distance := func(seat engine.Seat) (sum int) {
		for pawn := range seat.Pawns().All() {
			sum += int(p.Progress(pawn))
		}
		return sum
	}
	slices.SortStableFunc(rest, func(a, b engine.Seat) int { return cmp.Compare(distance(b), distance(a)) })
	return append(order, rest...)
}

func capturesBy(history []game.Step, seat engine.Seat) int {
	count := 0
	for i := range history {
		for _, event := range history[i].Events {
			if event.Kind == engine.Captured && event.Seat == seat {
				count++
			}
		}
	}
	return count
}

func (f *finale) open() {
	if f.stage.closed || f.game().Phase() != game.Over || f.host.SheetOpen() {
		return
	}
	f.lastHasty = f.host.Clock.Now()
	f.host.Open(func(m *kit.Modal) kit.Sheet {
		k, w, winner := f.host.Kit(), f.words(), f.game().Turn()
		laurel := k.Sprite("laurel "+winner.String(), 170, func(px int) *image.RGBA { return art.Laurel(px, k.Theme, winner) })
		body := k.Column(12, k.Row(18, laurel, kit.Grow(f.buildStandings())))
		if !f.game().Setup().TypedDice {
			seed := f.game().Seed().String()
			body.Add(k.Rule(), k.Column(1, k.Note(w.T("table.victory.seed")), k.TextOfSize(seed, 11).Mono().Colour(k.Theme.Muted)))
		}
		buttons := []fyne.CanvasObject{}
		if f.host.Go.Home != nil {
			buttons = append(buttons, k.Button(w.T("table.button.home"), f.host.Go.Home), kit.Spring())
		}
		if path := f.path(); f.host.Go.Review != nil {
			buttons = append(buttons, k.Button(w.T("table.victory.review"), func() { f.host.Go.Review(path) }))
		}
		buttons = append(buttons, k.Primary(w.T("table.victory.again"), f.unlessHasty(m.Then(f.playAgain))))
		return kit.Sheet{Title: f.about(winner, "table.status.won"), Body: body, Buttons: buttons, Width: 580}
	})
}

// unlessHasty ignores presses until there has been a pause, so that the keys of
// the last turn do not run on into the next game.
func (f *finale) unlessHasty(act func()) func() {
	return func() {
		if now := f.host.Clock.Now(); now.Sub(f.lastHasty) < haste {
			f.lastHasty = now
			return
		}
		act()
	}
}

func (f *finale) buildStandings() fyne.CanvasObject {
	k, w, position := f.host.Kit(), f.words(), f.game().Position()
	rows := k.Column(8)
	for place, seat := range standings(position) {
		tally := w.T("table.victory.tally", words.Args{
			"InGoal":   (position.On(engine.Goal) & seat.Pawns()).Len(),
			"Captures": w.N("table.victory.captures", capturesBy(f.game().History(), seat)),
		})
		rows.Add(k.Row(10,
			k.Sized(16, 0, k.TextOfSize(strconv.Itoa(place+1), 17).Bold().Colour(k.Theme.Muted)),
			k.Sprite("emblem "+seat.String(), 32, func(px int) *image.RGBA { return art.Emblem(px, k.Theme, seat) }),
			kit.Grow(k.Column(0, k.TextOfSize(f.narrator().Name(seat), 16).Bold().Colour(k.Theme.Seats[seat].Text).Lines(1), k.Note(tally).Lines(1))),
		))
	}
	return rows
}

// playAgain starts a game of the same rules and players from the beginning, with a fresh seed.
func (f *finale) playAgain() {
	setup := f.game().Setup()
	setup.Rules, setup.Seats = f.rules(), f.game().Position().Seats()
	setup.SetSeating(f.game().Seating())
	setup.Start, setup.FirstRoll = nil, engine.Roll{}
	next, err := game.New(setup, dice.NewSeed())
	if err != nil {
		f.host.Warn("", err.Error())
		return
	}
	f.host.Go.Play(f.host.Games.Create(next))
}
