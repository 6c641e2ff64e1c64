package table

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"parcheesi/engine/game"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/motion"
	"parcheesi/ui/internal/scene"
	"parcheesi/ui/internal/sound"
	"parcheesi/ui/internal/turn"
)

// toss is the tray's dice in motion: thrown, fallen, or shaken in the hand.
type toss struct {
	flying bool
	age    float32
	// fallen is set while the first die lies on the floor.
	fallen bool

	cancelHold func()
	shaking    *motion.Playing
	// shaken is how long the dice have been shaken, in seconds.
	shaken float32

	// painting holds the tumbles that another goroutine is painting.
	painting map[scene.SpriteKey]bool
}

// hold is how long the mouse must stay down on the dice to shake them.
const hold = 350 * ms

// throw returns the clip in which a roll's dice tumble and settle.
func (y *tray) throw(step *game.Step, length time.Duration, falls bool, play func(sound.Cue)) motion.Clip {
	noise := sound.Throw
	if falls {
		noise, length = sound.Floor, 2*length
	}
	return motion.Clip{
		Length: length,
		Start: func() {
			y.stopShaking()
			y.hand = dealt(step)
			y.hand.dice = y.hand.dice[:len(step.Roll.Faces())]
			y.toss.flying, y.toss.age, y.toss.fallen = true, 0, falls
			play(noise)
		},
		Frame: func(t float32) {
			y.toss.age = t
			y.layer.Redraw()
		},
		End: func() { y.toss.flying = false },
	}
}

// draw draws a die that is in motion, and reports whether it was.
func (s *toss) draw(p *scene.Painter, y *tray, index int, rest scene.Box) bool {
	const landing = 0.8 // of a throw; the rest is a last small hop, face up
	still := y.settings().ReducedMotion
	var box scene.Box
	var turns float32
	switch {
	case s.flying && still:
		p.Picture(diePicture(p, y.hand.look, 0, false, rest.W), rest, 1)
		return true
	case s.flying && s.age < landing:
		t := s.age / landing
		way := (1 - motion.Settle(t)) * (y.felt.Right() - rest.Right() - 0.3*rest.W*float32(1+index))
		box = s.resting(y, index, rest)
		box = box.Shift(way, (rest.Y-box.Y)*(1-t*t)-0.42*rest.H*motion.Bounce(t, 2+index))
		turns = 1.3*motion.Settle(t) + 0.37*float32(index)
	case s.flying:
		box = s.resting(y, index, rest).Shift(0, -0.07*rest.H*motion.Arc((s.age-landing)/(1-landing)))
		p.Picture(diePicture(p, y.hand.look, y.hand.dice[index].face, false, rest.W), box, 1)
		return true
	case s.shaking != nil && !still:
		box = rest.Shift(0.09*rest.W*motion.Wave(s.shaken, 7+float32(index)), 0.07*rest.H*motion.Wave(s.shaken, 9-float32(index)))
		turns = s.shaken + 0.37*float32(index)
	case y.hand.unthrown:
		box, turns = rest.Inset(0.06*rest.W), 0.13+0.37*float32(index)
	default:
		return false
	}
	if picture := s.tumble(p, y, int(turns*art.TumbleFrames)%art.TumbleFrames); picture != nil {
		p.Picture(picture, box.Inset(-(art.TumbleScale-1)/2*box.W), 1)
	} else {
		p.Picture(diePicture(p, y.hand.look, 0, false, rest.W), box, 1)
	}
	return true
}

// resting returns where a die comes to lie.
func (s *toss) resting(y *tray, index int, slot scene.Box) scene.Box {
	if s.fallen && index == 0 {
		slot.X, slot.Y = y.felt.Right()-1.5*slot.W, y.felt.Bottom()-1.15*slot.H
	}
	return slot
}

// tumble returns a frame of the hand's dice in the air, or nil while the frames are being painted.
func (s *toss) tumble(p *scene.Painter, y *tray, frame int) *image.RGBA {
	look := y.hand.look
	key := scene.SpriteKey{Name: "tumble", Variant: string(look), Pixels: p.Pixels(art.TumbleScale * dieShare * y.felt.H)}
	if sprites.Kept(key) == nil && !s.painting[key] {
		if s.painting == nil {
			s.painting = map[scene.SpriteKey]bool{}
		}
		s.painting[key] = true
		go func(key scene.SpriteKey) {
			frames := art.Tumble(key.Pixels, look)
			y.host.Do(func() {
				delete(s.painting, key)
				for key.Frame = range frames {
					sprites.Put(key, frames[key.Frame])
				}
				y.layer.Redraw()
			})
		}(key)
	}
	key.Frame = frame
	return sprites.Kept(key)
}

// drawFloor says why a die lies outside the tray.
func (s *toss) drawFloor(p *scene.Painter, y *tray, die scene.Box) {
	if !s.fallen || s.flying {
		return
	}
	k := y.host.Kit()
	font := scene.Font{Size: k.Em(13), Bold: true, Ink: k.Theme.OnAccent, Align: fyne.TextAlignCenter}
	text := y.words().T("table.fallen")
	width := min(font.Width(text)+2*font.Size, die.X-k.Px(16))
	box := scene.Around(fyne.NewPos(die.X-k.Px(8)-width/2, die.Middle().Y), width, 2.9*font.Size)
	p.Shape(box, scene.Shape{Fill: k.Theme.Accent, Radius: k.Radius()})
	p.Paragraph(text, box.Inset(1), font)
}

// drawCharm draws the glitter around dice that are being whispered to.
func (s *toss) drawCharm(p *scene.Painter, y *tray, dice scene.Box) {
	const frames = 8
	if s.shaking == nil {
		return
	}
	frame, side := int(s.shaken*12)%frames, 2*dice.H
	if y.settings().ReducedMotion {
		frame = 0
	}
	key := scene.SpriteKey{Name: "sparkles", Frame: frame, Pixels: p.Pixels(side)}
	picture := sprites.Get(key, func() *image.RGBA { return art.Sparkles(key.Pixels, float64(frame)/frames) })
	p.Picture(picture, scene.Around(dice.Middle(), dice.W+dice.H, side), 1)
}

// shake rattles the dice for a while, or until they are thrown.
func (y *tray) shake(length time.Duration) {
	y.stopShaking()
	y.toss.shaking = y.animator.Ornament(motion.Clip{
		Length: length,
		Frame: func(t float32) {
			y.toss.shaken = t * float32(length.Seconds())
			y.layer.Redraw()
		},
		End: func() {
			y.toss.shaking = nil
			y.layer.Redraw()
		},
	})
}

func (y *tray) stopShaking() {
	if y.toss.cancelHold != nil {
		y.toss.cancelHold()
		y.toss.cancelHold = nil
	}
	y.toss.shaking.Finish()
}

// MouseDown begins the hold that shakes the dice. Letting go is a click, which throws them.
func (y *tray) MouseDown(event *desktop.MouseEvent) {
	if event.Button == desktop.MouseButtonPrimary && y.turn.Awaited() == turn.Roll {
		y.stopShaking()
		y.toss.cancelHold = y.host.Clock.After(hold, func() { y.onHold(time.Minute) })
	}
}

func (y *tray) MouseUp(*desktop.MouseEvent)    { y.stopShaking() }
func (y *tray) MouseIn(*desktop.MouseEvent)    {}
func (y *tray) MouseMoved(*desktop.MouseEvent) {}
func (y *tray) MouseOut()                      { y.stopShaking() }
