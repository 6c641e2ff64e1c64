package seats

import (
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/widget/kit"
)

// Helps returns the switches of one person's helping hand. It need not be built
// again after a change. A help that Settings gives to everyone stays on.
func Helps(h *host.Host, help game.Help, changed func(game.Help)) fyne.CanvasObject {
	k, w, all := h.Kit(), h.Words(), h.Settings.Get()
	toggle := func(id string, place *bool, forEveryone bool) fyne.CanvasObject {
		hint := w.T(id + "_hint")
		if forEveryone {
			hint = w.T("seats.help.everyone")
		}
		t := k.Toggle(w.T(id), hint, *place || forEveryone, func(on bool) {
			*place = on
			changed(help)
		})
		t.SetEnabled(!forEveryone)
		return t
	}
	return k.Column(12,
		toggle("seats.help.roll", &help.AutoRoll, all.AutoRoll),
		toggle("seats.help.forced", &help.AutoForced, all.AutoForcedMoves),
		toggle("seats.help.good_move", &help.GoodMove, false),
	)
}

// HeadStart returns the choice of how many pawns begin on the board, which it edits in place.
func HeadStart(k *kit.Kit, pawns *engine.PawnTally) fyne.CanvasObject {
	labels := []string{k.Words.T("seats.help.no_head_start")}
	for count := range int(game.MaxHeadStart) {
		labels = append(labels, strconv.Itoa(count+1))
	}
	choice := k.Choice(kit.Options(labels...), int(*pawns), func(i int) { *pawns = engine.PawnTally(i) })
	return k.Field(k.Words.T("seats.help.head_start"), k.Words.T("seats.help.head_start_hint"), choice)
}
