package table

import (
	"fyne.io/fyne/v2"

	"parcheesi/engine/game"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
)

// gameScreen is what every screen that plays a game has: the board, the banner
// and the big button, with the pointer and the keys that work them.
type gameScreen struct {
	sitting
	screen *presenter
	input  *input
	keys   *keys

	stopListening func()
}

// newGameScreen completes a controller's configuration with what the window gives. Its OnEvent
// must pass on to [gameScreen.turnChanged] the events that it has no use for.
func newGameScreen(h *host.Host, g *game.Game, config turn.Config, inForce func() settings.Settings) *gameScreen {
	s := sitting{host: h, settings: inForce, occasion: &Occasion{}, faces: &cast.Faces{}, known: &company{}}
	config.Do, config.Covered, config.Wishes = h.Do, h.SheetOpen, func() turn.Wishes { return s.wishes() } //nolint:gocritic // s.wishes would copy s before it has its controller
	s.turn = turn.New(g, config)
	t := &gameScreen{sitting: s, screen: newPresenter(s), keys: newKeys(h)}
	t.input = newInput(s, t.screen, t.keys)
	return t
}

// wishes keep the coach's grades and percentages from a child.
func (s sitting) wishes() turn.Wishes {
	chosen, grownUp := s.settings(), !s.childsTurn()
	return turn.Wishes{
		AutoRoll: chosen.AutoRoll, AutoForcedMoves: chosen.AutoForcedMoves, ExplicitEndTurn: chosen.ExplicitEndTurn,
		Tutor: chosen.Coach.Tutor && grownUp, Danger: chosen.Coach.Danger && grownUp, Chances: s.showsChances(),
	}
}

// showsChances is false from the call of the last round on, when the steps to go decide.
func (s sitting) showsChances() bool {
	return s.settings().Coach.Chances && s.company().children == 0 && s.game().RoundsLeft() == 0
}

// NoticeRoom implements [host.Sidelined]: notices keep off the board.
func (t *gameScreen) NoticeRoom() scene.Box { return t.screen.column }

// BigAndClear implements [host.Magnified].
func (t *gameScreen) BigAndClear() bool { return t.company().bigAndClear }

func (t *gameScreen) turnChanged(event turn.Event) {
	switch event := event.(type) {
	case turn.Rested:
		t.screen.showRest()
	case turn.Stepped:
		t.screen.present(event.Steps)
	case turn.Grace:
		t.screen.presentGrace()
	case turn.Rewound:
		t.screen.rewind()
	case turn.Called:
		t.screen.announceLastRound(event.Step)
	case turn.Advised:
		t.turn.Settle()
	case turn.Scouted:
		t.screen.showChoice()
	case turn.Failed:
		t.warnOf(event.Err)
	}
}

// Enter implements [host.Screen].
func (t *gameScreen) Enter() {
	t.stopListening = t.host.Settings.Listen(t.settingsChanged)
	t.keys.take()
	// Play begins with the first frame, so that the board is seen before anything moves.
	t.screen.animator.Enqueue(motion.Clip{})
}

// Leave implements [host.Screen].
func (t *gameScreen) Leave() {
	t.stopListening()
	t.turn.Close()
	t.keys.left = true
	t.screen.close()
}

// SheetsChanged implements [host.SheetWatcher].
func (t *gameScreen) SheetsChanged(open bool) {
	if open {
		t.screen.voice.forget()
	} else {
		// Later, since one sheet often closes only for another to open.
		t.host.Do(func() {
			if !t.keys.left && !t.host.SheetOpen() {
				t.keys.take()
				t.screen.showQuestion(nil)
				t.turn.Advance()
			}
		})
	}
}

// Introduce implements [host.SelfSpoken].
func (t *gameScreen) Introduce() { t.screen.voice.sayChanges() }

// HandleKey implements [host.KeyHandler]: a key that finds the focus elsewhere brings it back to the table.
func (t *gameScreen) HandleKey(key *fyne.KeyEvent) bool { return t.keys.stray(key) }

func (t *gameScreen) settingsChanged(old, now settings.Settings) {
	t.screen.restyle()
	if paceOf(old, true) != paceOf(now, true) || paceOf(old, false) != paceOf(now, false) {
		t.screen.animator.Skip()
	}
	t.screen.showAround()
	t.turn.Advance()
}

// Actions implements [host.Commander].
func (t *gameScreen) Actions() host.Actions {
	return host.Actions{
		SayPawns: t.screen.voice.survey.Pawns, SayThreats: t.screen.voice.survey.Threats, SaySquare: t.screen.voice.survey.Crowd,
		CopyPosition: t.copyPosition, TurnBoard: t.screen.turnBoard,
		Rules: func() { rulebook.Open(t.host, t.game().Setup().Rules, t.game().Setup().RulesName) },
	}
}

func (t *gameScreen) copyPosition() {
	t.host.Copy(t.game().SituationAt(len(t.game().History())))
}

// studyLayout is that of a lesson or a puzzle: the board, and beside it a header over a column that is theirs to fill.
func (t *gameScreen) studyLayout(header fyne.CanvasObject, fill func(m measures, column scene.Box)) fyne.Layout {
	k := t.host.Kit()
	return arrangement(func(window scene.Box) {
		window.Place(t.keys)
		m := measure(k, window)
		square, column := m.split(window)
		t.screen.place(square, column)
		column.CutTop(kit.Height(header, column.W), m.gap/2).Place(header)
		fill(m, column)
	})
}
