package table

import (
	"time"

	"parcheesi/engine/game"
	"parcheesi/ui/internal/board"
	"parcheesi/ui/internal/motion"
	"parcheesi/ui/internal/theatre"
)

// stage is the table's side of the theatre. Its cues are ornaments, so they hold up no turn.
type stage struct {
	sitting
	animator *motion.Animator
	board    *board.Board
	// shake rattles the dice for a while.
	shake    func(time.Duration)
	director *theatre.Director
	// watched is how many steps of the history the director has seen.
	watched int
	closed  bool
}

func newStage(at sitting, animator *motion.Animator, b *board.Board) *stage {
	s := &stage{sitting: at, animator: animator, board: b}
	s.reset()
	return s
}

// close is called when the screen is left, before its clips are ended.
func (s *stage) close() { s.closed = true }

// reset has the director take in the whole history in silence.
func (s *stage) reset() {
	history := s.game().History()
	s.director, s.watched = theatre.New(s.game().ID(), s.game().Setup().TypedDice), len(history)
	s.director.CatchUp(history, s.melodrama())
}

// watch shows the director the steps of a history that are new to it, and returns the scene of the last.
func (s *stage) watch(history []game.Step) theatre.Scene {
	var scene theatre.Scene
	for ; s.watched < len(history); s.watched++ {
		scene = s.director.Watch(&history[s.watched], s.melodrama())
	}
	return scene
}

var gestures = map[theatre.Gesture]board.Gesture{
	theatre.Howl: board.Tremble, theatre.Dance: board.Dance, theatre.Hoot: board.Jeer,
	theatre.Catastrophe: board.Swoon, theatre.Finale: board.Dance,
}

// perform starts each cue when its time comes.
func (s *stage) perform(cues []theatre.Cue) {
	// Computers alone at instant speed are over before a line could be read.
	if _, anyone := s.turn.NearestPerson(); paceOf(s.settings(), false).instant() && !anyone && s.game().Phase() != game.Over {
		return
	}
	for _, cue := range cues {
		s.animator.Ornament(motion.Clip{Length: cue.Delay, End: func() {
			if s.closed {
				return
			}
			s.sound(cue.Sound)
			if text := cue.Text(s.words(), s.narrator().Name); text != "" {
				s.board.Say(cue.Seat, text)
			}
			if gesture, found := gestures[cue.Gesture]; found {
				s.board.Perform(cue.Pawns, gesture, cue.Gesture.Length())
			}
		}})
	}
}
