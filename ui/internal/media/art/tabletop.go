package art

import (
	"image"
	"math"

	"parcheesi/themes"
)

// Tabletop paints what the board lies on: oak planks in the vintage theme, green
// baize in the wooden one, pale blue felt in the modern one, and plain black for contrast.
// The theme's text can be read on it.
func Tabletop(width, height int, theme themes.Theme) *image.RGBA {
	c := newCanvas(width, height, 16)
	surface := func(_, _ float64) tint { return of(theme.Background) }
	switch theme.ID {
	case themes.Vintage:
		surface = planks
	case themes.Wood:
		surface = c.baize(hex(0x1D5A43))
	case themes.Modern:
		surface = c.baize(hex(0xB4C6E4))
	default:
	}
	// The surface is worked out for a band of rows, which repeats, and only the lamp's light for every pixel.
	band := newCanvas(width, min(height, int(math.Round(2*plankWidth*c.scale))), 16)
	band.paint(band.whole(), surface)
	shadeAt := func(i, count int) int { return int(28 * math.Pow(2*float64(i)/float64(count)-1, 2)) }
	across := make([]int, c.Width())
	for x := range across {
		across[x] = shadeAt(x, len(across))
	}
	for y := range c.Height() {
		from, to := band.img.Pix[band.img.PixOffset(0, y%band.Height()):], c.img.Pix[c.img.PixOffset(0, y):]
		rowLight := 256 - shadeAt(y, c.Height())
		for x, shade := range across {
			light, in, out := rowLight-shade, from[4*x:4*x+4], to[4*x:4*x+4]
			out[0], out[1], out[2], out[3] = uint8(int(in[0])*light>>8), uint8(int(in[1])*light>>8), uint8(int(in[2])*light>>8), 0xFF
		}
	}
	return c.img
}

// plankWidth is in sixteenths of the table's length.
const plankWidth = 1.3

func planks(x, y float64) tint {
	plank := math.Floor(y / plankWidth)
	joint := math.Abs(y - plankWidth*math.Round(y/plankWidth))
	return hex(0xDBAE74).times(1 + 0.035*plank + 0.13*grain(0.8*x+31*plank, 1.3*y) - 0.4*ease(0.025, 0.005, joint))
}

func (c *canvas) baize(colour tint) shader {
	return func(x, y float64) tint {
		return colour.times(1 + 0.045*speck(int(x*c.scale+c.origin.X), int((y+plankWidth)*c.scale)) + 0.025*noise(x*22, y*22))
	}
}
