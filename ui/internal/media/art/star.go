package art

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"

	"parcheesi/themes"
)

// Star paints a star, px by px: in gold if it is earned, and else hollow.
func Star(px int, theme themes.Theme, earned bool) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, px, px))
	side, pen := float64(px), gg.NewContextForRGBA(picture)
	for corner := range 10 {
		radius := []float64{0.46, 0.23}[corner%2] * side
		x, y := math.Sincos(math.Pi * float64(corner) / 5)
		pen.LineTo(side/2+radius*x, 0.53*side-radius*y)
	}
	pen.ClosePath()
	fill := gg.NewSolidPattern(theme.Background)
	edge := theme.Muted
	if earned {
		gold := gg.NewLinearGradient(0, 0, 0, side)
		gold.AddColorStop(0, color.NRGBA{0xFF, 0xE9, 0x6B, 0xFF})
		gold.AddColorStop(1, color.NRGBA{0xF7, 0xA8, 0x12, 0xFF})
		fill, edge = gold, color.NRGBA{0x6B, 0x3F, 0x00, 0xFF}
	}
	pen.SetFillStyle(fill)
	pen.FillPreserve()
	pen.SetColor(edge)
	pen.SetLineWidth(max(1, 0.055*side))
	pen.Stroke()
	return picture
}
