// Package table is the screen on which a game is played.
//
// Four kinds of state stay apart. The game holds the rules and the position,
// the chooser what the player has selected, and the widgets what is on screen
// right now. The game always runs one step ahead of the screen: a step is
// made and saved first, and then shown.
package table

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/board"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/motion"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/words"
)

// Table is one game on screen.
type Table struct {
	host *host.Host
	game *game.Game
	// file is nil in a lesson, and tutorial is nil otherwise.
	file     *store.Handle
	tutorial Tutorial

	animator *motion.Animator
	flow     flow
	chooser  chooser
	thought  thought
	coach    coach
	retry    retry
	stage    stage
	view     view

	stopListening func()
}

// New returns the screen of an open game. It saves the game after every step, and closes the file when it is left.
func New(h *host.Host, file *store.Handle) *Table {
	t := newTable(h, file.Game)
	t.file = file
	return t
}

func newTable(h *host.Host, g *game.Game) *Table {
	t := &Table{host: h, game: g, animator: h.Animator()}
	t.animator.OnIdle = t.advance
	t.view.board = board.New(g.Position(), t.boardStyle(), t.animator, h.Do)
	t.view.board.Input = boardInput{t}
	t.view.keys = newKeys(t)
	t.view.tray = newTray(t)
	t.view.log = newLog(t)
	t.view.odds = newOddsBar(t)
	for seat := range g.Position().Seats().All() {
		t.view.cards = append(t.view.cards, newCard(t, seat))
	}
	t.resetStage()
	t.flow.seen = len(g.History())
	t.flow.graceDue = t.justMoved()
	return t
}

// Enter implements [host.Screen].
func (t *Table) Enter() {
	t.stopListening = t.host.Settings.Listen(t.settingsChanged)
	t.focus()
	// Play begins with the first frame, so that the board is seen before anything moves.
	t.animator.Enqueue(motion.Clip{})
}

// Leave implements [host.Screen].
func (t *Table) Leave() {
	t.flow.left = true
	t.stopListening()
	t.thought.drop()
	t.dropAids()
	t.retry.judging.Stop()
	t.animator.Close()
	t.view.release()
	if t.file != nil {
		_ = t.file.Close() // a failure also goes to the file's OnTrouble, which warns
	}
}

// SheetsChanged implements [host.SheetWatcher]. Nothing moves by itself under a sheet.
func (t *Table) SheetsChanged(open bool) {
	if !open {
		// Later, since one sheet often closes only for another to open.
		t.host.Do(func() {
			t.numberSquares(t.view.numbered && t.host.SheetOpen())
			t.focus()
			t.advance()
		})
	}
}

func (t *Table) settingsChanged(old, now settings.Settings) {
	t.view.board.SetStyle(t.boardStyle())
	if old.Speed != now.Speed {
		t.animator.Flush()
	}
	if old.Coach.Chances != now.Coach.Chances || old.Melodrama != now.Melodrama {
		t.host.Rebuild()
	}
	t.showButtons()
	t.advance()
}

func (t *Table) focus() {
	if !t.flow.left && !t.host.SheetOpen() {
		t.host.Window.Canvas().Focus(t.view.keys)
	}
}

func (t *Table) save() {
	if t.file != nil {
		t.file.Save()
	}
}

func (t *Table) readOnly() bool { return t.file != nil && t.file.ReadOnly() }

func (t *Table) settings() settings.Settings {
	if t.tutorial != nil {
		return forLesson(t.host.Settings.Get())
	}
	return t.host.Settings.Get()
}

func (t *Table) rules() engine.Rules { return t.game.Position().Rules() }

func (t *Table) words() words.Words { return t.host.Words().For(t.rules().Base.String()) }

func (t *Table) narrator() narrate.Narrator {
	return narrate.New(t.host.Words().Language, t.rules(), t.game.Players())
}

// about words a message about a seat, whose name fills {{.Name}}.
func (t *Table) about(seat engine.Seat, id string, args ...words.Args) string {
	return t.words().T(id, append(args, words.Args{"Name": t.narrator().Name(seat)})...)
}

func (t *Table) isPerson(seat engine.Seat) bool { return !t.game.Players()[seat].Computer }
