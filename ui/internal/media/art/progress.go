package art

import (
	"image"
	"image/color"

	"github.com/fogleman/gg"

	"parcheesi/engine"
	"parcheesi/themes"
	"parcheesi/ui/internal/media/art/pen"
)

// Progress paints a short bar for each pawn that a seat needs, filled by its share of the
// way and outlined once it is home. One picture is drawn faster than eight rounded shapes.
func Progress(width, height int, theme themes.Theme, empty color.Color, seat engine.Seat, shares []float32) *image.RGBA {
	p := pen.Pen{Context: gg.NewContext(width, height)}
	edge := max(1, float64(height)/8)
	thick := float64(height) - 2*edge
	gap := thick / 2
	lane := (float64(width) - 2*edge - gap*float64(len(shares)-1)) / float64(len(shares))
	bar := func(x, length, grown float64, fill color.Color) {
		p.DrawRoundedRectangle(x-grown, edge-grown, length+2*grown, thick+2*grown, thick/2+grown)
		p.Fill(fill)
	}
	for i, share := range shares {
		x := edge + float64(i)*(lane+gap)
		if share == 1 {
			bar(x, lane, edge, theme.Text)
		} else {
			bar(x, lane, 0, empty)
		}
		if share > 0 {
			bar(x, thick+(lane-thick)*float64(share), 0, theme.Seat(seat).Main)
		}
	}
	return p.Image().(*image.RGBA)
}
