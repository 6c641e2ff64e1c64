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

	header, logPlate, lesson           fyne.CanvasObject
	main, takeBack, hint, pause, speed *kit.Button
	controls, advice                   *kit.Live
	// narrow is set while the controls have too little room for both icons and words.
	narrow bool
	// numbered is set under a sheet that speaks of squares by their numbers.
	numbered bool
	// adviceOnCards is set while the log has less room than the cards.
	adviceOnCards bool

	// turn is the seat that the screen is with.
	turn     engine.Seat
	measures measures
	// menu is the state that the menus were last told of.
	menu menuState
}

func (v *view) release() {
	v.board.Release()
	v.tray.layer.Release()
	v.log.layer.Release()
	v.log.forget()
	v.odds.layer.Release()
	for _, card := range v.cards {
		card.layer.Release()
	}
}

var dieIcon = fyne.NewStaticResource("die.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" width="24" height="24">
<path d="M7 3H17Q21 3 21 7V17Q21 21 17 21H7Q3 21 3 17V7Q3 3 7 3Z
M8 6Q6 6 6 8T8 10T10 8T8 6Z M12 10Q10 10 10 12T12 14T14 12T12 10Z M16 14Q14 14 14 16T16 18T18 16T16 14Z"/></svg>`))

// Build implements [host.Screen].
func (t *Table) Build() fyne.CanvasObject {
	k, v := t.host.Kit(), &t.view
	v.main = k.Primary("", t.clickDice).Large().NoFocus()
	v.controls = k.Live(t.buildControls)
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
		button(dieIcon, w.T("table.button.dice"), actions.Dice),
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
	numbers := wish.SquareNumbers || t.view.numbered || t.coach.advice != nil || t.coach.followed
	return board.Style{Theme: t.host.Theme(), Numbers: numbers, TextScale: t.host.Kit().TextScale, Still: wish.ReducedMotion}
}

// openNumbered opens a sheet that names squares, and numbers them while it is open.
func (t *Table) openNumbered(build func(*kit.Modal) kit.Sheet) {
	t.numberSquares(true)
	t.host.Open(build)
}

func (t *Table) numberSquares(numbered bool) {
	if t.view.numbered != numbered && !t.flow.left {
		t.view.numbered = numbered
		t.view.board.SetStyle(t.boardStyle())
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
