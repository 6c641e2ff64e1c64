package table

import (
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/media/theatre"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/words"
)

// troupe is the table's side of the theatre. Its cues are ornaments, so only a highlight holds up a turn.
type troupe struct {
	sitting
	animator *motion.Animator
	board    *board.Board
	director *theatre.Director
	// watched is how many steps of the history the director has seen.
	watched int
	closed  bool
	// cancelHold is set while the mouse is down on the dice.
	cancelHold func()

	reactions [engine.MaxSeats]reaction
	// onReact is called when one begins or ends.
	onReact func()
	// stopRecalling is set while the greetings wait for the records.
	stopRecalling func()
}

func newTroupe(at sitting, animator *motion.Animator, b *board.Board, onReact func()) *troupe {
	s := &troupe{sitting: at, animator: animator, board: b, onReact: onReact}
	s.reset()
	return s
}

// close is called when the screen is left, before its clips are ended.
func (s *troupe) close() {
	s.closed = true
	s.diceHeld(false)
	s.calmAll()
	if s.stopRecalling != nil {
		s.stopRecalling()
	}
}

// reset has the director take in the whole history in silence.
func (s *troupe) reset() {
	history := s.game().History()
	s.director, s.watched = theatre.New(s.game().ID(), s.game().Setup().TypedDice), len(history)
	s.director.CatchUp(history, s.mood())
	s.board.Hush()
	s.calmAll()
}

func (s *troupe) mood() theatre.Mood {
	mood := theatre.Mood{Level: s.melodrama()}
	for seat := range s.game().Position().Seats().All() {
		if !s.turn.IsPerson(seat) {
			mood.Computers |= engine.SeatsOf(seat)
			mood.Cast[seat] = cast.Of(s.game().Seating()[seat])
		}
	}
	return mood
}

func (s *troupe) lineOf(cue theatre.Cue) string {
	return cue.Text(s.words(), s.rules(), s.narrator().Name)
}

// speak has a cue's line heard, if it has one and speech is on.
func (s *troupe) speak(cue theatre.Cue) {
	if cue.Line != "" {
		s.host.Say(s.about(cue.Seat, "speech.table.says", words.Args{"Line": s.lineOf(cue)}))
	}
}

// watch shows the director the steps of a history that are new to it, and returns the script of the last.
func (s *troupe) watch(history []game.Step) theatre.Script {
	var script theatre.Script
	for ; s.watched < len(history); s.watched++ {
		script = s.director.Watch(&history[s.watched], s.mood())
	}
	return script
}

// throw returns the clip in which a roll's dice tumble and settle.
func (s *troupe) throw(step *game.Step, length time.Duration, falls bool) motion.Clip {
	noise := sound.Throw
	if falls {
		noise, length = sound.Floor, 3*length
	}
	clip := s.board.Throw(thrown(step), length, falls)
	start := clip.Start
	clip.Start = func() {
		start()
		s.sound(noise)
	}
	return clip
}

var gestures = map[theatre.Gesture]board.Gesture{
	theatre.Howl: board.Tremble, theatre.Dance: board.Dance, theatre.Hoot: board.Jeer,
	theatre.Catastrophe: board.Swoon, theatre.Finale: board.Dance,
}

// unwatched reports whether computers play alone at instant speed, which is over before a line could be read.
func (s *troupe) unwatched() bool {
	_, anyone := s.turn.NearestPerson()
	return paceOf(s.settings(), false).instant() && !anyone && s.game().Phase() != game.Over
}

// play shows a script's reactions, and performs its cues.
func (s *troupe) play(script theatre.Script) {
	if s.unwatched() {
		return
	}
	for _, r := range script.Reactions {
		s.react(r.Seat, r.Mood)
	}
	s.perform(script.Cues)
}

// perform starts each cue when its time comes.
func (s *troupe) perform(cues []theatre.Cue) {
	if s.unwatched() {
		return
	}
	for _, cue := range cues {
		s.animator.Ornament(motion.Clip{Length: cue.Delay, End: func() {
			if s.closed {
				return
			}
			s.sound(cue.Sound)
			s.react(cue.Seat, cue.Face)
			if text := s.lineOf(cue); text != "" {
				s.board.Say(cue.Seat, text)
			}
			s.speak(cue)
			if gesture, found := gestures[cue.Gesture]; found {
				s.board.Perform(cue.Pawns, gesture, cue.Gesture.Length())
			}
		}})
	}
}
