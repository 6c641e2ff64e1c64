package board

import (
	"image"
	"math/rand/v2"
	"slices"
	"time"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
)

// effects is what passes over the board.
type effects struct {
	*view
	running []*effect
}

func (fx *effects) draw(p *scene.Painter) {
	for _, e := range fx.running {
		e.draw(p, e.age)
	}
}

// effect is a passing picture over the board. Its age runs from 0 to 1.
type effect struct {
	age  float32
	draw func(p *scene.Painter, age float32)
}

func (fx *effects) addEffect(length time.Duration, draw func(*scene.Painter, float32)) {
	if fx.style.Still || fx.animator.Skipping() {
		return
	}
	e := &effect{draw: draw}
	fx.running = append(fx.running, e)
	fx.animator.Ornament(motion.Clip{
		Length: length,
		Frame:  fx.moving(func(t float32) { e.age = t }),
		End: func() {
			fx.running = slices.DeleteFunc(fx.running, func(other *effect) bool { return other == e })
			fx.layer.Redraw()
		},
	})
}

func (fx *effects) burst(at art.Point) {
	fx.addEffect(380*time.Millisecond, func(p *scene.Painter, age float32) {
		size := fx.pieces(1 + 2*motion.Settle(age))
		p.Picture(fx.sprite(p, "burst", 0, fx.pieces(3), art.Burst), scene.Around(fx.point(at), size, size), 2*(1-age))
	})
}

// loopFrames is how many pictures stand for one loop of sparkles or of a hex.
const loopFrames = 8

func (fx *effects) looping(at art.Point, diameter float64, name string, length time.Duration, paint func(int, float64) *image.RGBA) {
	fx.addEffect(length, func(p *scene.Painter, age float32) {
		box, frame := fx.disc(at, diameter).Within(fx.field()), int(age*2*loopFrames)%loopFrames
		p.Picture(fx.sprite(p, name, frame, box.W, func(px int) *image.RGBA {
			return paint(px, float64(frame)/loopFrames)
		}), box, 2*motion.Arc(age))
	})
}

func (fx *effects) sparkle(at art.Point) {
	fx.looping(at, 0.13, "sparkles", 900*time.Millisecond, art.Sparkles)
}

// Hex swirls a curse over the place of a seat's dice.
func (fx *effects) Hex(seat engine.Seat) {
	fx.looping(fx.layout.Yard(seat).Dice.Centre(), 0.2, "hex", 1400*time.Millisecond, art.Hex)
}

// Confetti rains on the board.
func (fx *effects) Confetti() {
	const pieces, kinds = 44, art.ConfettiKinds
	type piece struct{ x, delay, sway float32 }
	rain := make([]piece, pieces)
	for i := range rain {
		rain[i] = piece{rand.Float32(), 0.45 * rand.Float32(), 1 + 2*rand.Float32()}
	}
	fx.addEffect(4*time.Second, func(p *scene.Painter, age float32) {
		size := fx.length(0.04)
		for i, c := range rain {
			if fall := (age - c.delay) / 0.55; fall > 0 && fall < 1 {
				at := art.Point{X: float64(0.05 + 0.9*c.x + 0.025*motion.Wave(fall, c.sway)), Y: float64(0.02 + 0.96*fall)}
				p.Picture(fx.sprite(p, "confetti", i%kinds, size, func(px int) *image.RGBA {
					return art.Confetti(px, fx.style.Theme, i%kinds)
				}), scene.Around(fx.point(at), size, size), 6*(1-fall))
			}
		}
	})
}
