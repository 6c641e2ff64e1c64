package board

import (
	"image"
	"image/color"
	"math"

	"parcheesi/themes"
)

// paintHalo paints the ring of light around the nest whose turn it is.
func paintHalo(px int, theme *themes.Theme) *image.RGBA {
	const radius, thickness = 0.945, 0.034
	picture := image.NewRGBA(image.Rect(0, 0, px, px))
	light, half := theme.Board.Rim, float64(px)/2
	for y := range px {
		for x := range px {
			off := (math.Hypot(float64(x)+0.5-half, float64(y)+0.5-half)/half - radius) / thickness
			if math.Abs(off) < 1.6 {
				strength := min(1, 1.5*math.Exp(-2*off*off))
				picture.Set(x, y, color.NRGBA{R: light.R, G: light.G, B: light.B, A: uint8(255 * strength)})
			}
		}
	}
	return picture
}
