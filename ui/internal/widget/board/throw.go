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
func (d *tray) Throw(dice Dice, length time.Duration, fallen bool) motion.Clip {
	return motion.Clip{
		Length: length,
		Start: func() {
			d.flying, d.age = true, 0
			d.SetDice(dice)
			d.fallen = fallen
		},
		Frame: d.moving(func(t float32) { d.age = t }),
		End: func() {
			d.flying = false
			d.layer.Redraw()
		},
	}
}

// landing is the share of a throw after which the dice lie face up, and only shrink to their places.
const landing = 0.72

func (d *tray) drawThrow(p *scene.Painter, slots []scene.Box) {
	cup := art.UsesCup(d.shown.Rules())
	for i, rest := range slots[:len(d.lying.Dice)] {
		switch {
		case d.style.Still:
			p.Picture(d.lookSprite(p, "unrolled", 0, rest.W, func(px int) *image.RGBA { return art.UnrolledDie(px, d.lying.Look) }), rest, 1)
		case i == 0 && d.fallen:
			d.drawTumbling(p, d.fallingBox(rest), rest.W, 3*d.age, 4*(1-d.age))
		case d.age < landing:
			t := d.age / landing
			// Out toward the middle of the board, and back to the nest.
			out := 0.42 * motion.Arc(motion.Settle(0.5*t+0.5*t*t)) * (1 + 0.3*float32(i))
			if cup {
				out /= 2
			}
			middle, centre := rest.Middle(), d.area.Middle()
			box := rest.Shift(out*(centre.X-middle.X), out*(centre.Y-middle.Y)-0.5*rest.H*motion.Bounce(t, 2+i))
			d.drawTumbling(p, box, rest.W, 1.3*motion.Settle(t)+0.37*float32(i), 1)
		default:
			swell := 0.14 * motion.Arc((d.age-landing)/(1-landing))
			p.Picture(d.diePicture(p, d.lying.Dice[i].Face, false, rest.W), rest.Inset(-swell*rest.W).Within(d.field()), 1)
		}
	}
	if cup && !d.style.Still {
		d.drawCup(p, d.cupBox(slots), min(cupTilts-1, int(d.age*6*cupTilts)), 4*(landing-d.age))
	}
}

// fallingBox returns where a die is on its way across the whole board and off its far edge.
func (d *tray) fallingBox(rest scene.Box) scene.Box {
	middle, centre, t := rest.Middle(), d.area.Middle(), d.age
	return rest.Shift(2.4*t*(centre.X-middle.X), 2.4*t*(centre.Y-middle.Y)-rest.H*motion.Bounce(t, 4))
}

func (d *tray) drawTumbling(p *scene.Painter, box scene.Box, side, turns, opacity float32) {
	if picture := d.tumble(p, side, int(turns*art.TumbleFrames)%art.TumbleFrames); picture != nil {
		p.Picture(picture, box.Inset(-(art.TumbleScale-1)/2*box.W), opacity)
		return
	}
	p.Picture(d.diePicture(p, 0, false, side), box, opacity)
}

// tumble returns a frame of a die in the air, or nil while the frames are being painted.
func (d *tray) tumble(p *scene.Painter, side float32, frame int) *image.RGBA {
	if d.style.Still || !d.flying && !d.lying.Inviting {
		return nil
	}
	look, px := d.lying.Look, p.Pixels(art.TumbleScale*side)
	return d.slowSprite(scene.SpriteKey{Name: "tumble", Variant: string(look), Pixels: px}, frame, func() []*image.RGBA { return art.Tumble(px, look) })
}

// cupTilts is how many pictures show the cup tipping over.
const cupTilts = 4

func (d *tray) cupBox(slots []scene.Box) scene.Box {
	side := 1.25 * slots[0].W
	return scene.Around(d.diceBox().Middle(), side, side).Within(d.field())
}

// drawCup draws the dice cup, tipped toward the middle of the board.
func (d *tray) drawCup(p *scene.Painter, box scene.Box, tilt int, opacity float32) {
	const tipped = 1.9 // radians
	if box.Middle().X > d.area.Middle().X {
		tilt = -tilt
	}
	seat := d.lying.Seat
	p.Picture(d.sprite(p, "cup", 2*cupTilts*int(seat)+tilt, box.W, func(px int) *image.RGBA {
		return art.Cup(px, d.style.Theme, seat, tipped*float64(tilt)/(cupTilts-1))
	}), box, opacity)
}

// drawFloor lays a patch of floorboards under the die that fell, and says what happened.
func (d *tray) drawFloor(p *scene.Painter, die scene.Box) {
	const planks = 4
	oak, materials := color.NRGBA{R: 0x9A, G: 0x68, B: 0x3A, A: 0xFF}, &d.style.Theme.Board
	patch := die.Inset(-0.06 * die.W).Within(d.field())
	p.Shape(patch, scene.Shape{Fill: materials.Ink})
	for i := range planks {
		y := patch.Y + patch.H*(float32(i)+0.5)/planks
		p.Bar(fyne.NewPos(patch.X+1, y), fyne.NewPos(patch.Right()-1, y), scene.Mix(oak, materials.Ink, 0.2*float32(i%2)), patch.H/planks-1)
	}
	d.drawCaption(p, d.style.Words.T("board.fallen"), d.diceBox(), materials.Rim)
}
