package table

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/words"
)

// askMercy lets the mover spare any of the pawns that a move passes. Closing the sheet makes no move.
func (t *Table) askMercy(move engine.Move, sparable engine.PawnSet, decided func(engine.Move)) {
	position := t.game.Position()
	passed := slices.SortedStableFunc(sparable.All(), func(a, b engine.Pawn) int {
		return cmp.Compare(position.Turn().Progress(position.Square(a)), position.Turn().Progress(position.Square(b)))
	})
	t.openNumbered(func(m *kit.Modal) kit.Sheet {
		k, w := t.host.Kit(), t.words()
		body := k.Column(10, k.Text(w.T("table.mercy.text")))
		for _, pawn := range passed {
			label := t.about(pawn.Seat(), "table.mercy.spare", words.Args{"Square": position.Square(pawn).String()})
			body.Add(k.Toggle(label, "", move.Spare.Has(pawn), func(bool) { move.Spare ^= engine.PawnsOf(pawn) }))
		}
		return kit.Sheet{Title: w.T("table.mercy.title"), Body: body, Buttons: []fyne.CanvasObject{
			k.Button(w.T("common.cancel"), m.Close),
			k.Primary(w.T("table.mercy.move"), m.Then(func() { decided(move) })),
		}}
	})
}
