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

// effect is a passing picture over the board. Its age runs from 0 to 1.
type effect struct {
	age  float32
	draw func(p *scene.Painter, age float32)
}

func (b *Board) addEffect(length time.Duration, draw func(*scene.Painter, float32)) {
	if b.style.Still || b.animator.Skipping() {
		return
	}
	e := &effect{draw: draw}
	b.effects = append(b.effects, e)
	b.animator.Ornament(motion.Clip{
		Length: length,
		Frame:  b.moving(func(t float32) { e.age = t }),
		End: func() {
			b.effects = slices.DeleteFunc(b.effects, func(other *effect) bool { return other == e })
			b.layer.Redraw()
		},
	})
}

func (b *Board) burst(at art.Point) {
	b.addEffect(380*time.Millisecond, func(p *scene.Painter, age float32) {
		size := b.pieces(1 + 2*motion.Settle(age))
		p.Picture(b.sprite(p, "burst", 0, b.pieces(3), art.Burst), scene.Around(b.point(at), size, size), 2*(1-age))
	})
}

// loopFrames is how many pictures stand for one loop of sparkles or of a hex.
const loopFrames = 8

func (b *Board) looping(at art.Point, diameter float64, name string, length time.Duration, paint func(int, float64) *image.RGBA) {
	b.addEffect(length, func(p *scene.Painter, age float32) {
		box, frame := b.disc(at, diameter).Within(b.field()), int(age*2*loopFrames)%loopFrames
		p.Picture(b.sprite(p, name, frame, box.W, func(px int) *image.RGBA {
			return paint(px, float64(frame)/loopFrames)
		}), box, 2*motion.Arc(age))
	})
}

func (b *Board) sparkle(at art.Point) {
	b.looping(at, 0.13, "sparkles", 900*time.Millisecond, art.Sparkles)
}

// Hex swirls a curse over the place of a seat's dice.
func (b *Board) Hex(seat engine.Seat) {
	b.looping(b.layout.Yard(seat).Dice.Centre(), 0.2, "hex", 1400*time.Millisecond, art.Hex)
}

// Confetti rains on the board.
func (b *Board) Confetti() {
	const pieces, kinds = 44, art.ConfettiKinds
	type piece struct{ x, delay, sway float32 }
	rain := make([]piece, pieces)
	for i := range rain {
		rain[i] = piece{rand.Float32(), 0.45 * rand.Float32(), 1 + 2*rand.Float32()}
	}
	b.addEffect(4*time.Second, func(p *scene.Painter, age float32) {
		size := b.length(0.04)
		for i, c := range rain {
			if fall := (age - c.delay) / 0.55; fall > 0 && fall < 1 {
				at := art.Point{X: float64(0.05 + 0.9*c.x + 0.025*motion.Wave(fall, c.sway)), Y: float64(0.02 + 0.96*fall)}
				p.Picture(b.sprite(p, "confetti", i%kinds, size, func(px int) *image.RGBA {
					return art.Confetti(px, b.style.Theme, i%kinds)
				}), scene.Around(b.point(at), size, size), 6*(1-fall))
			}
		}
	})
}
