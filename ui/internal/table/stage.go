package table

import (
	"parcheesi/engine/game"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/board"
	"parcheesi/ui/internal/motion"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/theatre"
)

// stage is the table's side of the theatre. Its cues are ornaments, so they hold up no turn.
type stage struct {
	director *theatre.Director
	// watched is how many steps of the history the director has seen.
	watched int
}

func (t *Table) melodrama() settings.Melodrama {
	if t.tutorial != nil {
		return settings.MelodramaOff
	}
	return t.settings().Melodrama.For(t.rules().Base.String())
}

// resetStage has the director take in the whole history in silence.
func (t *Table) resetStage() {
	history := t.game.History()
	t.stage = stage{director: theatre.New(t.game.ID(), t.game.Setup().TypedDice), watched: len(history)}
	t.stage.director.CatchUp(history, t.melodrama())
}

// watch shows the director the steps that are new to it, and returns the scene of the last.
func (t *Table) watch() theatre.Scene {
	var scene theatre.Scene
	for history := t.game.History(); t.stage.watched < len(history); t.stage.watched++ {
		scene = t.stage.director.Watch(&history[t.stage.watched], t.melodrama())
	}
	return scene
}

// swapUnluckyDie lets the computer that is to roll give up on its die.
func (t *Table) swapUnluckyDie() {
	seat := t.game.Turn()
	t.watch()
	if look, unlucky := theatre.Spare(t.stage.director, seat, t.game.Players(), art.DieLooks()); unlucky && t.game.Phase() == game.Rolling {
		t.swapDie(seat, look)
	}
}

var gestures = map[theatre.Gesture]board.Gesture{
	theatre.Howl: board.Tremble, theatre.Dance: board.Dance, theatre.Hoot: board.Jeer,
	theatre.Catastrophe: board.Swoon, theatre.Finale: board.Dance,
}

// perform starts each cue when its time comes.
func (t *Table) perform(cues []theatre.Cue) {
	// Computers alone at instant speed are over before a line could be read.
	if _, anyone := t.nearestPerson(); t.instant() && !anyone && t.game.Phase() != game.Over {
		return
	}
	for _, cue := range cues {
		t.animator.Ornament(motion.Clip{Length: cue.Delay, End: func() {
			if t.flow.left {
				return
			}
			t.sound(cue.Sound)
			if text := cue.Text(t.words(), t.narrator().Name); text != "" {
				t.view.board.Say(cue.Seat, text)
			}
			if gesture, found := gestures[cue.Gesture]; found {
				t.view.board.Perform(cue.Pawns, gesture, cue.Gesture.Length())
			}
		}})
	}
}
