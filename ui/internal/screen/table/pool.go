package table

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

func (s *troupe) canSwap(seat engine.Seat) bool {
	return !s.turn.ReadOnly() && s.game().Phase() != game.Over && s.game().Turn() == seat && s.turn.IsPerson(seat)
}

func (s *troupe) swapAdvice(seat engine.Seat) string {
	switch {
	case s.canSwap(seat):
		return s.about(seat, "table.seat.swap-now")
	case s.turn.IsPerson(seat):
		return s.about(seat, "table.seat.swap-later")
	}
	return s.about(seat, "table.seat.swap-computer")
}

// sparesFor returns the looks of die that no other player is using.
func (s *troupe) sparesFor(seat engine.Seat) []dice.Look {
	looks := dice.Looks()
	for other := range (s.game().Position().Seats() &^ engine.SeatsOf(seat)).All() {
		if used := lookOf(s.game().Seating()[other], other); used != lookOf(s.game().Seating()[seat], seat) {
			looks = slices.DeleteFunc(looks, func(look dice.Look) bool { return look == used })
		}
	}
	return looks
}

// buildPool shows a seat's die and the spares, with what each has rolled for the seat in this game.
func (s *troupe) buildPool(seat engine.Seat, m *kit.Modal) fyne.CanvasObject {
	k, w := s.host.Kit(), s.words()
	pool := k.Grid(6, 190)
	for _, look := range s.sparesFor(seat) {
		picture := k.Sprite("die "+string(look), 38, func(px int) *image.RGBA { return art.Die(px, look, 5) })
		text := k.Column(0, k.Text(w.Die(string(look))).Bold().Lines(1), k.Note(s.historyOf(seat, look)).Lines(2))
		inUse := look == lookOf(s.game().Seating()[seat], seat)
		tile := k.Tile(w.Die(string(look)), inUse, k.Pad(8, 6, k.Row(8, picture, kit.Grow(text))), func() {
			s.swapDie(seat, look)
			m.Close()
		})
		tile.SetEnabled(s.canSwap(seat))
		pool.Add(tile)
	}
	return pool
}

// historyOf words what a seat's dice of one look have rolled.
func (s *troupe) historyOf(seat engine.Seat, look dice.Look) string {
	const recent = 8
	var faces []string
	sum := 0
	for _, step := range s.game().History() {
		if step.Thrown() && step.Seat == seat && lookOf(step.Player, seat) == look {
			for _, face := range step.Roll.Faces() {
				faces, sum = append(faces, strconv.Itoa(int(face))), sum+int(face)
			}
		}
	}
	w := s.words()
	if len(faces) == 0 {
		return w.T("table.seat.unused")
	}
	mean := strings.Replace(strconv.FormatFloat(float64(sum)/float64(len(faces)), 'f', 1, 64), ".", w.T("table.decimal-point"), 1)
	return w.N("table.seat.history", len(faces), words.Args{"Mean": mean, "Last": strings.Join(faces[max(0, len(faces)-recent):], "\u00a0")})
}

func (s *troupe) swapDie(seat engine.Seat, look dice.Look) {
	if err := s.turn.SwapDie(seat, string(look)); err != nil {
		s.host.Warn("", err.Error())
	}
	s.perform(s.watch(s.game().History()).Cues)
}

// swapUnluckyDie lets the computer that is to roll give up on its die.
func (s *troupe) swapUnluckyDie(seat engine.Seat) {
	s.watch(s.game().History())
	if s.turn.IsPerson(seat) || !s.director.Unlucky(seat) || s.game().Phase() != game.Rolling {
		return
	}
	looks := s.sparesFor(seat)
	s.swapDie(seat, looks[(slices.Index(looks, lookOf(s.game().Seating()[seat], seat))+1)%len(looks)])
}
