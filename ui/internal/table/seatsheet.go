package table

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/seats"
	"parcheesi/ui/internal/words"
)

// nearestPerson returns the person whose turn it is or comes next, and false at a table of computers.
func (t *Table) nearestPerson() (engine.Seat, bool) {
	seat, position := t.game.Turn(), t.game.Position()
	for range engine.SeatCount {
		if t.isPerson(seat) {
			return seat, true
		}
		seat = position.After(seat)
	}
	return t.game.Turn(), false
}

func (t *Table) openOwnSeat() {
	seat, _ := t.nearestPerson()
	t.openSeat(seat)
}

// openSeat shows a player's dice with their histories, and all that can be done for or to that player.
func (t *Table) openSeat(seat engine.Seat) {
	if t.file == nil {
		return
	}
	t.animator.Flush()
	t.host.Open(func(m *kit.Modal) kit.Sheet {
		k, w := t.host.Kit(), t.words()
		seated := slices.Collect(t.game.Position().Seats().All())
		tabs := kit.Pick(k, seated, seat, t.narrator().Name, func(picked engine.Seat) {
			seat = picked
			m.Rebuild()
		})
		var buttons []fyne.CanvasObject
		for _, a := range append(t.emotesOf(seat), t.spellsOn(seat)...) {
			buttons = append(buttons, k.Button(a.label, m.Then(a.act)))
		}
		change := k.Button(w.T("table.seat.change"), m.Then(func() { t.changeSeat(seat) }))
		change.SetEnabled(t.canChange(seat))
		advice := k.Column(2, k.Text(t.swapAdvice(seat)))
		if t.game.Phase() == game.Moving && t.game.Turn() == seat {
			advice.Add(k.Note(w.T("table.seat.change-later")))
		}
		return kit.Sheet{
			Title: w.T("table.seat.title"), Header: tabs, Width: 680, Focus: tabs,
			Body:    k.Column(10, advice, t.buildPool(seat, m), k.Note(w.T("table.seat.honest"))),
			Buttons: append(buttons, kit.Spring(), change),
		}
	})
	t.advance()
}

func (t *Table) canChange(seat engine.Seat) bool {
	phase := t.game.Phase()
	return !t.readOnly() && phase != game.Over && (phase != game.Moving || t.game.Turn() != seat)
}

func (t *Table) canSwap(seat engine.Seat) bool {
	return !t.readOnly() && t.game.Phase() != game.Over && t.game.Turn() == seat && t.isPerson(seat)
}

func (t *Table) swapAdvice(seat engine.Seat) string {
	switch {
	case t.canSwap(seat):
		return t.about(seat, "table.seat.swap-now")
	case t.isPerson(seat):
		return t.about(seat, "table.seat.swap-later")
	}
	return t.about(seat, "table.seat.swap-computer")
}

// buildPool shows every look of die, with what it has rolled for the seat in this game.
func (t *Table) buildPool(seat engine.Seat, m *kit.Modal) fyne.CanvasObject {
	k, w := t.host.Kit(), t.words()
	pool := k.Grid(6, 190)
	for _, look := range art.DieLooks() {
		picture := k.Sprite("die "+string(look), 38, func(px int) *image.RGBA { return art.Die(px, look, 5) })
		text := k.Column(0, k.Text(w.Die(string(look))).Bold().Lines(1), k.Note(t.historyOf(seat, look)).Lines(2))
		inUse := look == lookOf(t.game.Players()[seat], seat)
		tile := k.Tile(w.Die(string(look)), inUse, k.Pad(8, 6, k.Row(8, picture, kit.Grow(text))), func() {
			t.swapDie(seat, look)
			m.Close()
		})
		tile.SetEnabled(t.canSwap(seat))
		pool.Add(tile)
	}
	return pool
}

// historyOf words what a seat's dice of one look have rolled.
func (t *Table) historyOf(seat engine.Seat, look art.DieLook) string {
	const recent = 8
	var faces []string
	sum := 0
	for _, step := range t.game.History() {
		if step.Thrown() && step.Seat == seat && lookOf(step.Player, seat) == look {
			for _, face := range step.Roll.Faces() {
				faces, sum = append(faces, strconv.Itoa(int(face))), sum+int(face)
			}
		}
	}
	w := t.words()
	if len(faces) == 0 {
		return w.T("table.seat.unused")
	}
	mean := strings.Replace(strconv.FormatFloat(float64(sum)/float64(len(faces)), 'f', 1, 64), ".", w.T("table.decimal-point"), 1)
	return w.N("table.seat.history", len(faces), words.Args{"Mean": mean, "Last": strings.Join(faces[max(0, len(faces)-recent):], "\u00a0")})
}

func (t *Table) swapDie(seat engine.Seat, look art.DieLook) {
	if _, err := t.game.SwapDie(seat, string(look)); err != nil {
		t.host.Warn("", err.Error())
	}
	t.save()
	t.perform(t.watch().Cues)
}

func (t *Table) changeSeat(seat engine.Seat) {
	seats.Edit(t.host, seat, t.game.Players()[seat], func(newcomer game.Player) {
		if _, err := t.game.ChangeSeat(seat, newcomer); err != nil {
			t.host.Warn("", narrate.Problem(t.words().Language, err))
		}
		t.save()
		t.host.Rebuild()
	})
}
