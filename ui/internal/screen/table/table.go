// Package table holds the screens on which a game is played: [Table] and [Lesson].
//
// Four kinds of state stay apart. The game holds the rules and the position,
// the chooser what the player has selected, and the presenter what is on
// screen right now. What happens next is for a [turn.Controller] to say.
package table

import (
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/library"
	"parcheesi/engine/narrate"
	"parcheesi/engine/textfile"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/sheet/dicepage"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/words"
)

// Table is the screen of a game that has a file.
type Table struct {
	*gameScreen
	file   *library.GameFile
	panel  *panel
	seats  seatSheet
	finale *finale
	// back returns to the review from which a decision is tried again.
	back func()
	// menu is the state that the menus were last told of.
	menu menuState
	// playingSince is up to when the play time has been counted. It is zero while none passes.
	playingSince time.Time
}

type menuState struct{ canTakeBack, paused, canHint, canCall bool }

// New returns the screen of an open game. It saves the game after every step, and closes the file when it is left.
func New(h *host.Host, file *library.GameFile) *Table {
	t := &Table{file: file}
	t.gameScreen = newGameScreen(h, file.Game, turn.Config{OnEvent: t.turnChanged, Save: file.Save, ReadOnly: file.ReadOnly}, h.Settings.Get)
	t.seats = seatSheet{t.sitting, t.screen.troupe}
	t.finale = &finale{sitting: t.sitting, screen: t.screen, keys: t.keys, file: file}
	t.panel = newPanel(t.gameScreen, commands{takeBack: t.takeBack, pause: t.openPause, openSeat: t.seats.open})
	t.screen.onShow, t.input.onRest = t.update, t.finale.open
	t.keys.bind(t.takeBack, fyne.KeyBackspace)
	t.keys.bind(t.togglePause, fyne.KeyP)
	t.keys.bind(t.screen.troupe.whisperBriefly, fyne.KeyW)
	t.keys.bind(t.screen.board.PressPrompt, fyne.KeyX)
	t.keys.bind(t.seats.openOwn, fyne.KeyS)
	return t
}

// JudgeFirstPlay has the table grade the game's first play, and then offer the way back to the review.
func (t *Table) JudgeFirstPlay(back func()) {
	t.back = back
	t.turn.JudgeFirstPlay()
}

func (t *Table) turnChanged(event turn.Event) {
	t.countPlayTime()
	switch event := event.(type) {
	case turn.RollDue:
		t.screen.troupe.swapUnluckyDie(event.Seat)
	case turn.Rewound:
		if event.TakenBack {
			t.host.Answer(t.words().T("speech.table.taken_back"))
		}
		t.gameScreen.turnChanged(event)
	case turn.Doubted:
		t.input.questions.warnOfBlunder(event)
	case turn.Judged:
		t.input.questions.giveVerdict(event.Judgement, t.back)
	case turn.Ended:
		t.finale.celebrate(event.Played)
	default:
		t.gameScreen.turnChanged(event)
	}
}

// update brings the panel and the menus up to date with the board.
func (t *Table) update() {
	if !t.finale.showing() {
		t.panel.update()
	}
	if menu := (menuState{t.canTakeBack(), t.turn.Paused(), t.turn.CanHint(), t.canCallLastRound()}); menu != t.menu {
		t.menu = menu
		t.host.ActionsChanged()
	}
}

// Build implements [host.Screen].
func (t *Table) Build() fyne.CanvasObject {
	if t.finale.showing() {
		return t.finale.build()
	}
	content := t.panel.build()
	t.screen.showAnew()
	return content
}

// Leave implements [host.Screen].
func (t *Table) Leave() {
	t.countPlayTime()
	if !t.playingSince.IsZero() {
		t.file.Save()
	}
	t.finale.close()
	t.gameScreen.Leave()
	t.panel.release()
	t.file.Close()
}

// SheetsChanged implements [host.SheetWatcher].
func (t *Table) SheetsChanged(open bool) {
	t.countPlayTime()
	t.gameScreen.SheetsChanged(open)
	switch {
	case !open:
		t.finale.focus()
	case t.game().PlayTime() > 0 && t.game().Phase() != game.Over && !t.turn.ReadOnly():
		t.file.Save()
	}
}

// Escape implements [host.Escaper]. It pauses, or leaves the podium for the board.
func (t *Table) Escape() {
	if t.finale.showing() {
		t.finale.backToBoard()
		return
	}
	t.openPause()
}

// Introduce implements [host.SelfSpoken].
func (t *Table) Introduce() {
	if t.finale.showing() {
		t.finale.introduce()
		return
	}
	t.gameScreen.Introduce()
}

// Actions implements [host.Commander].
func (t *Table) Actions() host.Actions {
	actions := t.gameScreen.Actions()
	actions.File, actions.Seats = t.file, t.seats.openOwn
	actions.Dice = func() { dicepage.Open(t.host, t.game()) }
	if t.finale.showing() {
		return actions
	}
	actions.Pause, actions.Paused = t.togglePause, t.turn.Paused()
	if t.canCallLastRound() {
		actions.LastRound = t.turn.CallLastRound
	}
	if t.canTakeBack() {
		actions.TakeBack = t.takeBack
	}
	if t.turn.CanHint() {
		actions.Hint = t.panel.hintPressed
	}
	return actions
}

func (s sitting) canTakeBack() bool { return s.turn.CanTakeBack() || s.turn.CanTakeBackLate() }

// takeBack asks first if the rules have made the move final.
func (t *Table) takeBack() {
	if !t.turn.CanTakeBackLate() {
		t.turn.TakeBack()
		return
	}
	t.input.questions.offerLateTakeBack()
}

func (t *Table) togglePause() {
	t.turn.TogglePause()
	t.countPlayTime()
	t.update()
}

// Enter implements [host.Screen].
func (t *Table) Enter() {
	t.gameScreen.Enter()
	t.screen.troupe.greet()
	switch w := t.host.Words(); {
	case t.file.ReadOnly:
		t.host.Post(host.Notice{Text: w.T("files.read_only"), Warning: true, OfScreen: true})
	case t.file.Advanced:
		t.host.Notify(w.T("files.advanced"))
	}
	t.warnOfStandIns()
}

// warnOfStandIns names the levels and characters of a record that this version cannot play.
func (t *Table) warnOfStandIns() {
	g, w := t.game(), t.host.Words()
	warn := func(id string, seat engine.Seat, unknown string) {
		args := words.Args{"Colour": w.Colour(seat), "Unknown": narrate.Printable(textfile.Clip(unknown)), "Level": w.Level(ai.Hard.String())}
		t.host.Post(host.Notice{Text: w.T(id, args), Warning: true, OfScreen: true})
	}
	for seat := range g.Setup().Seats.All() {
		player := g.Seating()[seat]
		if _, err := ai.ParseLevel(player.Level); player.Computer && err != nil {
			warn("files.unknown_level", seat, player.Level)
		}
		if _, err := ai.ParseCharacter(player.Character); player.Computer && err != nil {
			warn("files.unknown_character", seat, player.Character)
		}
	}
}
