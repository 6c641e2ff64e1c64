package table

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/motion"
	"parcheesi/ui/internal/words"
)

// celebrate marks the end of the game, once, and then opens the victory sheet.
func (t *Table) celebrate() {
	if t.flow.celebrated {
		return
	}
	t.flow.celebrated = true
	if t.instant() || t.settings().ReducedMotion || !t.flow.played {
		t.openVictory()
		return
	}
	t.view.board.Confetti()
	t.animator.Enqueue(motion.Clip{Length: finale, End: func() { t.host.Do(t.openVictory) }})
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

func (t *Table) openVictory() {
	if t.flow.left || t.game.Phase() != game.Over || t.host.SheetOpen() {
		return
	}
	t.flow.lastHasty = t.host.Clock.Now()
	t.host.Open(func(m *kit.Modal) kit.Sheet {
		k, w, winner := t.host.Kit(), t.words(), t.game.Turn()
		laurel := k.Sprite("laurel "+winner.String(), 170, func(px int) *image.RGBA { return art.Laurel(px, k.Theme, winner) })
		body := k.Column(12, k.Row(18, laurel, kit.Grow(t.buildStandings())))
		if !t.game.Setup().TypedDice {
			seed := t.game.Seed().String()
			body.Add(k.Rule(), k.Column(1, k.Note(w.T("table.victory.seed")), k.TextOfSize(seed, 11).Mono().Colour(k.Theme.Muted)))
		}
		buttons := []fyne.CanvasObject{}
		if t.host.Go.Home != nil {
			buttons = append(buttons, k.Button(w.T("table.button.home"), t.host.Go.Home), kit.Spring())
		}
		if path := t.file.Path(); t.host.Go.Review != nil {
			buttons = append(buttons, k.Button(w.T("table.victory.review"), func() { t.host.Go.Review(path) }))
		}
		buttons = append(buttons, k.Primary(w.T("table.victory.again"), t.unlessHasty(m.Then(t.playAgain))))
		return kit.Sheet{Title: t.about(winner, "table.status.won"), Body: body, Buttons: buttons, Width: 580}
	})
}

// unlessHasty ignores presses until there has been a pause, so that the keys of
// the last turn do not run on into the next game.
func (t *Table) unlessHasty(act func()) func() {
	return func() {
		if now := t.host.Clock.Now(); now.Sub(t.flow.lastHasty) < haste {
			t.flow.lastHasty = now
			return
		}
		act()
	}
}

func (t *Table) buildStandings() fyne.CanvasObject {
	k, w, position := t.host.Kit(), t.words(), t.game.Position()
	rows := k.Column(8)
	for place, seat := range standings(position) {
		tally := w.T("table.victory.tally", words.Args{
			"InGoal":   (position.On(engine.Goal) & seat.Pawns()).Len(),
			"Captures": w.N("table.victory.captures", capturesBy(t.game.History(), seat)),
		})
		rows.Add(k.Row(10,
			k.Sized(16, 0, k.TextOfSize(strconv.Itoa(place+1), 17).Bold().Colour(k.Theme.Muted)),
			k.Sprite("emblem "+seat.String(), 32, func(px int) *image.RGBA { return art.Emblem(px, k.Theme, seat) }),
			kit.Grow(k.Column(0, k.TextOfSize(t.narrator().Name(seat), 16).Bold().Colour(k.Theme.Seats[seat].Text).Lines(1), k.Note(tally).Lines(1))),
		))
	}
	return rows
}

// playAgain starts a game of the same rules and players from the beginning, with a fresh seed.
func (t *Table) playAgain() {
	setup := t.game.Setup()
	setup.Rules, setup.Seats, setup.Players = t.rules(), t.game.Position().Seats(), t.game.Players()
	setup.Start, setup.FirstRoll = nil, engine.Roll{}
	next, err := game.New(setup, dice.NewSeed())
	if err != nil {
		t.host.Warn("", err.Error())
		return
	}
	t.host.Go.Play(t.host.Games.Create(next))
}
