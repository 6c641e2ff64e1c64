package table

import (
	"fyne.io/fyne/v2"

	"parcheesi/engine/game"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/widget/motion"
)

// tabletop is what every screen that plays a game has: the board, the banner
// and the big button, with the pointer and the keys that work them.
type tabletop struct {
	sitting
	screen *presenter
	input  *input
	keys   *keys

	stopListening func()
}

// newTabletop completes a controller's configuration with what the window gives. Its Tell
// must pass on to [tabletop.hear] the events that it has no use for.
func newTabletop(h *host.Host, g *game.Game, config turn.Config, inForce func() settings.Settings) *tabletop {
	config.Do, config.Covered = h.Do, h.SheetOpen
	config.Wishes = func() turn.Wishes {
		s := inForce()
		return turn.Wishes{
			AutoRoll: s.AutoRoll, AutoForcedMoves: s.AutoForcedMoves, ExplicitEndTurn: s.ExplicitEndTurn,
			Tutor: s.Coach.Tutor, Danger: s.Coach.Danger, Chances: s.Coach.Chances,
		}
	}
	s := sitting{h, turn.New(g, config), inForce, &Occasion{}, &cast.Faces{}}
	t := &tabletop{sitting: s, screen: newPresenter(s), keys: newKeys(h)}
	t.input = newInput(s, t.screen, t.keys)
	return t
}

func (t *tabletop) hear(event turn.Event) {
	switch event := event.(type) {
	case turn.Rested:
		t.screen.showRest()
	case turn.Stepped:
		t.screen.present(event.Steps)
	case turn.Grace:
		t.screen.presentGrace()
	case turn.Rewound:
		t.screen.rewind()
	case turn.Advised:
		t.screen.showAdvice()
	case turn.Scouted:
		t.screen.showChoice()
	case turn.Failed:
		t.warnOf(event.Err)
	}
}

// Enter implements [host.Screen].
func (t *tabletop) Enter() {
	t.stopListening = t.host.Settings.Listen(t.settingsChanged)
	t.keys.take()
	// Play begins with the first frame, so that the board is seen before anything moves.
	t.screen.animator.Enqueue(motion.Clip{})
}

// Leave implements [host.Screen].
func (t *tabletop) Leave() {
	t.stopListening()
	t.turn.Close()
	t.keys.left = true
	t.screen.close()
}

// SheetsChanged implements [host.SheetWatcher].
func (t *tabletop) SheetsChanged(open bool) {
	if open {
		t.screen.voice.forget()
	} else {
		// Later, since one sheet often closes only for another to open.
		t.host.Do(func() {
			if !t.keys.left && !t.host.SheetOpen() {
				t.keys.take()
				t.screen.ask(nil)
				t.turn.Advance()
			}
		})
	}
}

// Introduce implements [host.SelfSpoken].
func (t *tabletop) Introduce() { t.screen.voice.follow() }

// HandleKey implements [host.KeyHandler]: a key that finds the focus elsewhere brings it back to the table.
func (t *tabletop) HandleKey(key *fyne.KeyEvent) bool { return t.keys.stray(key) }

func (t *tabletop) settingsChanged(old, now settings.Settings) {
	t.screen.restyle()
	if paceOf(old, true) != paceOf(now, true) || paceOf(old, false) != paceOf(now, false) {
		t.screen.animator.Skip()
	}
	t.screen.tell()
	t.turn.Advance()
}

// Actions implements [host.Commander].
func (t *tabletop) Actions() host.Actions {
	return host.Actions{
		SayPawns: t.screen.voice.sayPawns, SayThreats: t.screen.voice.sayThreats, SaySquare: t.screen.voice.saySquare,
		CopyPosition: t.copyPosition, TurnBoard: t.screen.turnBoard,
		Rules: func() { rulebook.Open(t.host, t.rules(), t.game().Setup().RulesName) },
	}
}

// copyPosition copies the position text. That tells of no dice in hand, so mid-play it is of the position at the roll.
func (t *tabletop) copyPosition() {
	position := t.game().SetupAt(len(t.game().History())).Start
	if position == nil {
		position = t.game().Position()
	}
	t.host.App.Clipboard().SetContent(position.String())
	t.host.Notify(t.words().T("table.copied"))
}
