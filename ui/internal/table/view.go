package table

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/ui/internal/board"
	"parcheesi/ui/internal/dicepage"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/rulebook"
)

// view is the widgets. Those of this package and the board last as long as the
// table, so that a change of theme interrupts no animation. The kit's are built anew.
type view struct {
	keys  *keys
	board *board.Board
	tray  *tray
	log   *log
	odds  *oddsBar
	cards []*card

	header, controls, logPlate, lesson fyne.CanvasObject
	main, takeBack, hint, pause, speed *kit.Button
	advice                             *kit.Live

	// turn is the seat that the screen is with.
	turn     engine.Seat
	measures measures
	// menu is the state that the menus were last told of.
	menu menuState
}

type menuState struct{ canTakeBack, paused, canHint bool }

// Build implements [host.Screen].
func (t *Table) Build() fyne.CanvasObject {
	k, w, v := t.host.Kit(), t.words(), &t.view
	v.main = k.Primary("", t.clickDice).Large().NoFocus()
	v.takeBack = k.Button(w.T("table.button.take-back"), t.andFocus(t.takeBack)).WithIcon(theme.ContentUndoIcon()).NoFocus()
	v.pause = k.IconButton(theme.MediaPauseIcon(), w.T("table.button.pause"), t.andFocus(t.togglePause)).Raised().NoFocus()
	v.speed = k.Button("", t.andFocus(t.nextSpeed)).WithIcon(theme.MediaFastForwardIcon()).NoFocus()
	v.hint = k.Button(w.T("table.button.hint"), t.andFocus(t.hint)).NoFocus()
	v.controls = k.Row(5, v.takeBack, v.hint, kit.Spring(), v.speed, v.pause)
	v.menu = menuState{}
	v.header = t.buildHeader()
	v.logPlate = k.Plate(k.Theme.Panel, k.Theme.Line).Rounded(k.Radius()+k.Px(2), k.Px(1))

	objects := []fyne.CanvasObject{v.keys, v.board, v.header}
	if t.tutorial != nil {
		v.lesson = t.tutorial.Build()
		objects = append(objects, v.lesson)
	} else {
		for _, card := range v.cards {
			objects = append(objects, card)
		}
		v.advice = k.Live(t.buildAdvice)
		t.showAdvice()
		objects = append(objects, v.odds, v.controls, v.logPlate, v.log, v.advice)
	}
	objects = append(objects, v.tray, v.main)

	show(v.odds, t.tutorial == nil && t.settings().Coach.Chances)
	v.board.SetStyle(t.boardStyle())
	v.log.forget()
	t.flow.lastRefresh, t.flow.lastLogged = time.Time{}, time.Time{}
	if t.animator.Busy() {
		v.log.catchUp(t.seenHistory())
		t.showButtons()
	} else {
		t.settle()
	}
	return &fyne.Container{Layout: layout{t}, Objects: objects}
}

func (t *Table) buildHeader() fyne.CanvasObject {
	k, w, setup := t.host.Kit(), t.words(), t.game.Setup()
	title := rulebook.Name(w, t.rules(), setup.RulesName)
	button := func(icon fyne.Resource, name string, act func()) fyne.CanvasObject {
		if act == nil {
			return nil
		}
		return k.IconButton(icon, name, act).NoFocus()
	}
	actions := t.Actions()
	return k.Row(2,
		button(theme.HomeIcon(), w.T("table.button.home"), t.host.Go.Home),
		kit.Grow(k.Pad(4, 0, k.Column(0, k.TextOfSize(title, 17).Bold().Lines(1), k.TextOfSize(t.subtitle(), 11).Colour(k.Theme.Muted).Lines(1)))),
		button(theme.InfoIcon(), w.T("table.button.dice"), actions.Dice),
		button(theme.HelpIcon(), w.T("table.button.rules"), actions.Rules),
		button(theme.SettingsIcon(), w.T("table.button.settings"), t.host.Go.Settings),
	)
}

// subtitle says where the dice come from.
func (t *Table) subtitle() string {
	const shownDigits = 16
	w, setup := t.words(), t.game.Setup()
	text := w.T("table.fingerprint") + " " + t.game.Seed().Fingerprint()[:shownDigits] + "…"
	switch {
	case t.tutorial != nil:
		return w.T("table.lesson")
	case setup.TypedDice:
		text = w.T("table.real-dice")
	}
	if setup.Practice {
		return w.T("table.practice") + " · " + text
	}
	return text
}

// andFocus returns a button's action, after which the keys are the table's again.
func (t *Table) andFocus(act func()) func() {
	return func() {
		t.focus()
		act()
	}
}

func (t *Table) boardStyle() board.Style {
	wish := t.settings()
	return board.Style{Theme: t.host.Theme(), Numbers: wish.SquareNumbers, TextScale: t.host.Kit().TextScale, Still: wish.ReducedMotion}
}

var mainLabels = map[await]string{
	awaitRoll:    "table.button.roll",
	awaitEndTurn: "table.button.end-turn",
	awaitResume:  "table.button.resume",
	awaitNewGame: "table.button.result",
}

func (t *Table) showButtons() {
	v, w := &t.view, t.words()
	id, wanted := mainLabels[t.flow.await]
	if wanted {
		label(v.main, w.T(id))
		t.placeMain()
	}
	if v.tray.reserved = 0; wanted {
		v.tray.reserved = v.main.Size().Width
	}
	if wanted != v.main.Visible() {
		show(v.main, wanted)
		v.tray.layer.Redraw()
	}
	label(v.speed, w.T("table.speed."+string(t.settings().Speed)))
	v.takeBack.SetEnabled(t.canTakeBack())
	v.hint.SetEnabled(t.canHint())

	menu := menuState{t.canTakeBack(), t.flow.paused, t.canHint()}
	if menu != v.menu {
		if v.menu = menu; menu.paused {
			v.pause.WithIcon(theme.MediaPlayIcon())
		} else {
			v.pause.WithIcon(theme.MediaPauseIcon())
		}
		t.host.ActionsChanged()
	}
}

func label(button *kit.Button, text string) {
	if button.Name() != text {
		button.SetText(text)
	}
}

func show(object fyne.CanvasObject, visible bool) {
	if visible {
		object.Show()
	} else {
		object.Hide()
	}
}

// Actions implements [host.Commander].
func (t *Table) Actions() host.Actions {
	actions := host.Actions{CopyPosition: t.copyPosition}
	actions.Rules = func() { rulebook.Open(t.host, t.rules(), t.game.Setup().RulesName) }
	if t.file == nil {
		return actions
	}
	actions.SaveAs, actions.Seats = t.file.SaveAs, t.openOwnSeat
	actions.Dice = func() { dicepage.Open(t.host, t.game) }
	actions.Pause, actions.Paused = t.togglePause, t.flow.paused
	if t.canTakeBack() {
		actions.TakeBack = t.takeBack
	}
	if t.canHint() {
		actions.Hint = t.hint
	}
	return actions
}

// copyPosition copies the position text. That tells of no dice in hand, so mid-play it is of the position at the roll.
func (t *Table) copyPosition() {
	position := cmp.Or(t.game.SetupAt(len(t.game.History())).Start, t.game.Position())
	t.host.App.Clipboard().SetContent(position.String())
	t.host.Notify(t.words().T("table.copied"))
}
