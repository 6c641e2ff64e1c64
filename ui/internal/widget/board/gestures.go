package board

import (
	"time"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/motion"
)

// Gesture is something that pawns do on the spot.
type Gesture uint8

// The gestures.
const (
	Dance   Gesture = iota // sway and jump
	Tremble                // shake with anguish
	Jeer                   // bob up and down
	Swoon                  // fall over and get up again
	Stand                  // do nothing
	beckon                 // hop twice, to say "I can move"
)

const beckonLength = 600 * time.Millisecond

var sway = [...]art.Pose{art.Upright, art.TiltLeft, art.LeanLeft, art.TiltLeft, art.Upright, art.TiltRight, art.LeanRight, art.TiltRight}

// Perform has pawns make a gesture. It holds nothing up.
func (ps *pawns) Perform(pawns engine.PawnSet, gesture Gesture, length time.Duration) {
	if ps.style.Still {
		return
	}
	seconds := float32(length.Seconds())
	for pawn := range pawns.All() {
		f := &ps.figures[pawn]
		f.gesture.Finish()
		f.gesture = ps.animator.Ornament(motion.Clip{
			Length: length,
			Frame: func(t float32) {
				if !f.moving {
					f.pose, f.jump = gesture.at(t, seconds)
					ps.layer.Redraw()
				}
			},
			End: func() {
				f.pose, f.jump = art.Upright, 0
				ps.layer.Redraw()
			},
		})
	}
}

// at returns the pose and the height at a fraction of a gesture of some seconds.
func (g Gesture) at(t, seconds float32) (art.Pose, float32) {
	beat := func(perSecond float32) int { return int(t * seconds * perSecond) }
	bob := func(perSecond float32) float32 { return max(0, motion.Wave(t, seconds*perSecond)) }
	switch g {
	case Dance:
		return sway[beat(12)%len(sway)], 0.4 * bob(3)
	case Tremble:
		return []art.Pose{art.TiltLeft, art.TiltRight}[beat(14)%2], 0
	case Stand:
		return art.Upright, 0
	case beckon:
		return art.Upright, 0.3 * motion.Bounce(t, 2)
	case Jeer:
		return art.Upright, 0.3 * bob(5)
	}
	if t < 0.08 || t > 0.92 {
		return art.LeanRight, 0
	}
	return art.Toppled, 0
}
