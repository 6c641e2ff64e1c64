package art

import (
	"image"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/themes"
)

//go:generate go run ./icon -size 512 -o ../../../../resources/icon.png

// Icon paints the program's icon: a pawn and a die on the four-coloured cross.
// At the smallest sizes it leaves out the die and the fine lines.
func Icon(px int) *image.RGBA {
	px = max(px, 1)
	theme := themes.Resolve(themes.Vintage, false)
	detailed := px >= 40
	c := newSprite(2 * px)
	c.iconBoard(theme, detailed)
	theme = themes.Resolve(themes.Wood, true)
	if detailed {
		c.standPawn(Point{-0.12, 0.44}, 1.5, theme, engine.Red)
		c.throwDie(Point{0.4, 0.36}, 0.76, dice.Ivory, faceOn.turned(vec{0, 0, 1}, 0.35).turned(vec{1, 0.35, 0}, 0.5))
	} else {
		c.standPawn(Point{0, 0.5}, 1.6, theme, engine.Red)
	}
	return halved(c.img)
}

func (c *canvas) iconBoard(theme themes.Theme, detailed bool) {
	const arm, reach = 0.3, 0.82
	tile, field := around(Point{}, 0.94), around(Point{}, reach)
	frame, paper, ink := of(theme.Board.Frame), of(theme.Board.Square), of(theme.Board.Ink)
	c.paint(c.whole(), func(x, y float64) tint {
		shadow := black.fade(0.35 * ease(0.04, -0.04, boxDistance(tile, 0.38, x, y-0.02)))
		return frame.times(1.15 - 0.3*y).fade(c.cover(boxDistance(tile, 0.38, x, y))).over(shadow)
	})
	c.slab(field.inset(-0.035), 0.3, of(theme.Board.Trim))
	c.paint(field, func(x, y float64) tint {
		colour := paper
		for seat := range engine.ParcheesiBoard.Seats().All() {
			middle, colours := Point{(arm + reach) / 2, (arm + reach) / 2}.turned(-quarterTurn*float64(seat)), shadesOf(theme.Seat(seat))
			outside := boxDistance(around(middle, (reach-arm)/2), 0, x, y)
			colour = colour.mix(ink, 0.6*c.cover(outside-0.012)).mix(colours.at(0.05-0.12*y), c.cover(outside))
			if detailed {
				fromMiddle := length(x-middle.X*0.98, y-middle.Y*0.98)
				colour = colour.mix(colours.light, c.cover(fromMiddle-0.16)-c.cover(fromMiddle-0.125)+c.cover(fromMiddle-0.07))
			}
		}
		return colour.fade(c.cover(boxDistance(field, 0.27, x, y)))
	})
	if !detailed {
		return
	}
	for seat := range engine.ParcheesiBoard.Seats().All() {
		c.at(Point{}, 1, -quarterTurn*float64(seat), func() {
			c.DrawRectangle(-arm/3, arm, 2*arm/3, (reach-arm)*3/4)
			c.Fill(of(theme.Seat(seat).Light))
			for i := range 4 {
				y := arm + (reach-arm)*float64(i)/4
				c.Line(-arm, y, arm, y)
			}
			c.mirrored(func() { c.Line(arm/3, arm, arm/3, reach-0.005) })
			c.Stroke(ink.fade(0.35), 0.01)
		})
	}
}
