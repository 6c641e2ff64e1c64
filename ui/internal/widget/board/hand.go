package board

import (
	"image"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
)

// hand points at the one thing to click: the pawn of [Marks.Hand], or else dice that have a [Dice.Hand].
type hand struct {
	*view
	tray *tray
	// box is where its palm was last drawn, and empty while it is not shown.
	box scene.Box
	// tapping draws it back from a pawn and brings it in again. Back is how far, from 0 to 1.
	tapping *motion.Playing
	back    float32
}

// handSize is in sides of the board.
const handSize = 0.15

// follow has the hand tap a few times when it comes to another move. It then rests, so that a waiting table draws nothing.
func (h *hand) follow(route *Route) {
	if route == nil || h.marks.Hand != nil && *route == *h.marks.Hand {
		return
	}
	h.tapping.Finish()
	h.tapping = h.animator.Ornament(motion.Clip{
		Length: 1500 * time.Millisecond,
		Frame:  h.moving(func(t float32) { h.back = motion.Bounce(t, 3) }),
		End: func() {
			h.back = 0
			h.layer.Redraw()
		},
	})
}

func (h *hand) draw(p *scene.Painter) {
	h.box = scene.Box{}
	switch route := h.marks.Hand; {
	case route != nil:
		var way []Spot
		for progress := route.From + 1; progress <= route.To; progress++ {
			way = append(way, Route{Pawn: route.Pawn, To: progress}.end(h.shown.Board()))
		}
		way = append(way, route.end(h.shown.Board())) // hiding the destination counts twice
		place := h.places.pawns[route.Pawn]
		h.pointAt(p, h.disc(place.Centre, place.Size), way, h.back)
	case h.tray.lying.Hand && h.tray.lying.Inviting:
		h.pointAt(p, h.tray.taken(), nil, h.tray.nudge())
	}
}

// handTurns are the ways that it can point, in eighths of a turn from straight down, the plainest first.
var handTurns = [...]int{0, 2, 6, 4, 1, 7, 3, 5}

// pointAt draws the hand on that side of a thing where it hides least, of some squares above all.
func (h *hand) pointAt(p *scene.Painter, thing scene.Box, squares []Spot, back float32) {
	side := h.length(handSize)
	// along returns a place in the turned picture, given in its sides from the fingertip of an unturned one.
	along := func(turn int, x, y float64) fyne.Position {
		sin, cos := math.Sincos(float64(turn) * math.Pi / 4)
		touch := thing.Middle().AddXY(0.45*float32(sin)*thing.W, -0.45*float32(cos)*thing.H)
		return touch.AddXY(side*float32(x*cos-y*sin), side*float32(x*sin+y*cos))
	}
	x, y := 0.5-art.HandTip.X, 0.5-art.HandTip.Y
	var palms []scene.Box
	var turns []int
	for _, turn := range handTurns {
		if palm := scene.Around(along(turn, x, y-0.12), 0.6*side, 0.6*side); palm.Within(h.field()) == palm {
			palms, turns = append(palms, palm), append(turns, turn)
		}
	}
	if palms == nil {
		return // the board has not been laid out
	}
	h.box = h.leastHiding(palms, thing, squares)
	turn := turns[slices.Index(palms, h.box)]
	picture := h.sprite(p, "hand", turn, side, func(px int) *image.RGBA { return art.TurnedHand(px, h.style.Theme, float64(turn)*math.Pi/4) })
	p.Picture(picture, scene.Around(along(turn, x, y-0.25*float64(back)), side, side), 1)
}

// covers reports whether a point is on the hand.
func (h *hand) covers(at fyne.Position) bool { return h.box.Inset(-0.1 * h.box.W).Contains(at) }
