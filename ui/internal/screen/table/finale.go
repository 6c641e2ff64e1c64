package table

import (
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/library"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/words"
)

// haste is the gap within which a press is taken for a leftover of the game that has just ended.
const haste = 700 * ms

// finale is the end of a game: the celebration, and then the result.
type finale struct {
	sitting
	stage     *stage
	file      *library.GameFile
	lastHasty time.Time
}

// celebrate marks the end of a game on the board, if it was played here, and then opens the result.
func (f *finale) celebrate(played bool) {
	if paceOf(f.settings(), true).instant() || !played {
		f.open()
		return
	}
	f.stage.board.Confetti()
	f.stage.animator.Enqueue(f.stage.crown(f.title()), motion.Clip{End: func() { f.host.Do(f.open) }})
}

func (f *finale) title() string {
	if winners := f.game().Position().Winners(); winners.Len() > 1 {
		return f.words().T("table.status.won-together", words.Args{"Names": f.narrator().Names(winners)})
	}
	return f.about(f.game().Turn(), "table.status.won")
}

func (f *finale) open() {
	if f.stage.closed || f.game().Phase() != game.Over || f.host.SheetOpen() {
		return
	}
	f.lastHasty = f.host.Clock.Now()
	told := newStory(f.sitting)
	f.host.Open(func(m *kit.Modal) kit.Sheet {
		k, w := f.host.Kit(), f.words()
		buttons := []fyne.CanvasObject{
			k.Button(w.T("table.button.home"), f.host.To(host.Start)), kit.Spring(),
			k.Button(w.T("result.review"), func() { f.host.Go(host.Route{Page: host.Review, Path: f.file.Path()}) }),
		}
		label, onward := w.T("result.again"), f.playAgain
		if f.occasion.Onward != nil {
			label, onward = f.occasion.OnwardLabel(), f.occasion.Onward
		}
		buttons = append(buttons, k.Primary(label, f.unlessHasty(m.Then(onward))))
		return kit.Sheet{Title: f.title(), Body: told.build(), Buttons: buttons, Width: 840}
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

// playAgain starts a game of the same rules and players from the beginning, with a fresh seed.
func (f *finale) playAgain() {
	next, err := game.New(f.host.People().Again(f.game()), dice.NewSeed())
	if err != nil {
		f.host.Warn("", err.Error())
		return
	}
	f.host.Begin(next)
}
