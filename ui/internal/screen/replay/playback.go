package replay

import (
	"slices"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/motion"
)

const (
	hop = 100 * time.Millisecond
	// dwell is how long a step stays in view while the game plays by itself.
	dwell     = 420 * time.Millisecond
	mostHaste = 8
)

// seek stops playing, and shows the game after so many steps at once.
func (v *viewer) seek(at int) {
	v.setPlaying(false)
	v.jump(at)
	v.sayPlace()
}

// sayPlace speaks the step that led here, and what was wrong with a decision that follows.
func (v *viewer) sayPlace() {
	v.host.Answer(v.caption())
	if d := v.decision(); d != nil {
		narrator := v.narrator(v.words().Language)
		v.host.Say(d.Text(narrator, d.Position), d.Slip.Cure(narrator))
	}
}

func (v *viewer) jump(at int) {
	v.animator.Flush()
	v.at = min(max(at, 0), v.length())
	v.board.SetPosition(v.position())
	v.showMarks()
	v.showPlace()
}

func (v *viewer) stepBack() { v.seek(v.at - 1) }

func (v *viewer) stepForward() {
	v.setPlaying(false)
	v.animator.Flush()
	v.animateNext()
	v.sayPlace()
}

func (v *viewer) animateNext() {
	if v.at == v.length() {
		return
	}
	v.at++
	step := v.last()
	v.board.SetMarks(v.plainMarks())
	v.showPlace()
	if step.Kind == game.Rolled || step.Kind == game.Moved {
		v.board.Animate(&step.Before, &step.After, step.Events, board.Pace(hop/time.Duration(v.haste)), board.Witness{})
	}
	v.animator.Enqueue(motion.Clip{Length: dwell / time.Duration(v.haste), Start: v.showMarks})
}

// playOn is called whenever the board has come to rest.
func (v *viewer) playOn() {
	if v.at == v.length() {
		v.setPlaying(false)
	} else if v.playing {
		v.animateNext()
	}
}

// togglePlaying plays or pauses. At the end it plays from the start.
func (v *viewer) togglePlaying() {
	if !v.playing && v.at == v.length() {
		v.jump(0)
	}
	if v.setPlaying(!v.playing); !v.animator.Busy() {
		v.playOn()
	}
}

func (v *viewer) setPlaying(playing bool) {
	if playing != v.playing {
		v.playing = playing
		v.showTransport()
		v.host.ActionsChanged()
	}
}

func (v *viewer) nextHaste() {
	if v.haste *= 2; v.haste > mostHaste {
		v.haste = 1
	}
	v.showTransport()
}

func (v *viewer) plainMarks() board.Marks {
	marks, narrator := board.Marks{Current: board.NoOffer}, v.narrator(v.words().Language)
	if step := v.last(); step != nil {
		marks.Turn = engine.SeatsOf(step.Seat)
	}
	for seat := range v.game.Setup().Seats.All() {
		marks.Names[seat] = narrator.Name(seat)
	}
	return marks
}

// showMarks traces the play so far. Before one of the worst decisions it sets
// the better play, marked "!", against the one that was made, marked "?".
func (v *viewer) showMarks() {
	marks := v.plainMarks()
	_, marks.Trace = v.play()
	if d := v.decision(); d != nil {
		marks.Trace, marks.Advice = board.RoutesOf(d.Position, d.Chosen.Moves), board.RoutesOf(d.Position, d.Best.Moves)
		for _, route := range marks.Trace {
			if !slices.Contains(marks.Advice, route) {
				route.Label = "?"
				marks.Offers = append(marks.Offers, route)
			}
		}
		for i := range marks.Advice {
			marks.Advice[i].Label = "!"
		}
	}
	v.board.SetMarks(marks)
	v.board.SetFaces(cast.Sitting(v.seating()))
}

// decision returns the one of the worst decisions that is about to be made here, or nil.
func (v *viewer) decision() *review.Decision {
	if v.report != nil {
		for i := range v.report.Worst {
			if d := &v.report.Worst[i]; d.Steps == v.at {
				return d
			}
		}
	}
	return nil
}
