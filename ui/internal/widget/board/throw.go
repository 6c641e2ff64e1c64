package board

import (
	"image"
	"image/color"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
)

// Throw returns the clip in which dice tumble across the board and come to lie by their nest.
// If the first has fallen, it runs off the table, and is shown lying on the floor until other dice are set.
func (b *Board) Throw(dice Dice, length time.Duration, fallen bool) motion.Clip {
	d := &b.dice
	return motion.Clip{
		Length: length,
		Start: func() {
			d.flying, d.age = true, 0
			b.SetDice(dice)
			d.fallen = fallen
		},
		Frame: b.moving(func(t float32) { d.age = t }),
		End: func() {
			d.flying = false
			b.layer.Redraw()
		},
	}
}

// landing is the share of a throw after which the dice lie face up, and only shrink to their places.
const landing = 0.72

func (b *Board) drawThrow(p *scene.Painter, slots []scene.Box) {
	d, cup := &b.dice, art.UsesCup(b.shown.Rules())
	for i, rest := range slots[:len(d.Dice.Dice)] {
		switch {
		case b.style.Still:
			p.Picture(b.lookSprite(p, "unrolled", 0, rest.W, func(px int) *image.RGBA { return art.UnrolledDie(px, d.Look) }), rest, 1)
		case i == 0 && d.fallen:
			b.drawTumbling(p, b.fallingBox(rest), rest.W, 3*d.age, 4*(1-d.age))
		case d.age < landing:
			t := d.age / landing
			// Out toward the middle of the board, and back to the nest.
			out := 0.42 * motion.Arc(motion.Settle(0.5*t+0.5*t*t)) * (1 + 0.3*float32(i))
			if cup {
				out /= 2
			}
			middle, centre := rest.Middle(), b.area.Middle()
			box := rest.Shift(out*(centre.X-middle.X), out*(centre.Y-middle.Y)-0.5*rest.H*motion.Bounce(t, 2+i))
			b.drawTumbling(p, box, rest.W, 1.3*motion.Settle(t)+0.37*float32(i), 1)
		default:
			swell := 0.14 * motion.Arc((d.age-landing)/(1-landing))
			p.Picture(b.diePicture(p, d.Dice.Dice[i].Face, false, rest.W), rest.Inset(-swell*rest.W).Within(b.field()), 1)
		}
	}
	if cup && !b.style.Still {
		b.drawCup(p, b.cupBox(slots), min(cupTilts-1, int(d.age*6*cupTilts)), 4*(landing-d.age))
	}
}

// fallingBox returns where a die is on its way across the whole board and off its far edge.
func (b *Board) fallingBox(rest scene.Box) scene.Box {
	middle, centre, t := rest.Middle(), b.area.Middle(), b.dice.age
	return rest.Shift(2.4*t*(centre.X-middle.X), 2.4*t*(centre.Y-middle.Y)-rest.H*motion.Bounce(t, 4))
}

func (b *Board) drawTumbling(p *scene.Painter, box scene.Box, side, turns, opacity float32) {
	if picture := b.tumble(p, side, int(turns*art.TumbleFrames)%art.TumbleFrames); picture != nil {
		p.Picture(picture, box.Inset(-(art.TumbleScale-1)/2*box.W), opacity)
		return
	}
	p.Picture(b.diePicture(p, 0, false, side), box, opacity)
}

// tumble returns a frame of a die in the air, or nil while the frames are being painted.
func (b *Board) tumble(p *scene.Painter, side float32, frame int) *image.RGBA {
	d, look := &b.dice, b.dice.Look
	key := scene.SpriteKey{Name: "tumble", Variant: string(look), Pixels: p.Pixels(art.TumbleScale * side)}
	if sprites.Kept(key) == nil && !d.painting[key] && !b.style.Still && (d.flying || d.Inviting) {
		if d.painting == nil {
			d.painting = map[scene.SpriteKey]bool{}
		}
		d.painting[key] = true
		go func(key scene.SpriteKey) {
			frames := art.Tumble(key.Pixels, look)
			b.surface.dispatch(func() {
				delete(d.painting, key)
				for key.Frame = range frames {
					sprites.Put(key, frames[key.Frame])
				}
			})
		}(key)
	}
	key.Frame = frame
	return sprites.Kept(key)
}

// cupTilts is how many pictures show the cup tipping over.
const cupTilts = 4

func (b *Board) cupBox(slots []scene.Box) scene.Box {
	side := 1.25 * slots[0].W
	return scene.Around(b.diceBox().Middle(), side, side).Within(b.field())
}

// drawCup draws the dice cup, tipped toward the middle of the board.
func (b *Board) drawCup(p *scene.Painter, box scene.Box, tilt int, opacity float32) {
	const tipped = 1.9 // radians
	if box.Middle().X > b.area.Middle().X {
		tilt = -tilt
	}
	seat := b.dice.Seat
	p.Picture(b.sprite(p, "cup", 2*cupTilts*int(seat)+tilt, box.W, func(px int) *image.RGBA {
		return art.Cup(px, b.style.Theme, seat, tipped*float64(tilt)/(cupTilts-1))
	}), box, opacity)
}

// drawFloor lays a patch of floorboards under the die that fell, and says what happened.
func (b *Board) drawFloor(p *scene.Painter, die scene.Box) {
	const planks = 4
	oak, materials := color.NRGBA{R: 0x9A, G: 0x68, B: 0x3A, A: 0xFF}, &b.style.Theme.Board
	patch := die.Inset(-0.06 * die.W).Within(b.field())
	p.Shape(patch, scene.Shape{Fill: materials.Ink})
	for i := range planks {
		y := patch.Y + patch.H*(float32(i)+0.5)/planks
		p.Bar(fyne.NewPos(patch.X+1, y), fyne.NewPos(patch.Right()-1, y), scene.Mix(oak, materials.Ink, 0.2*float32(i%2)), patch.H/planks-1)
	}
	b.drawCaption(p, b.style.Words.T("board.fallen"), b.diceBox(), materials.Rim)
}
