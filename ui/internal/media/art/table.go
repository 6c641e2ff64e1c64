package art

import (
	"image"
	"math"
	"strconv"

	"parcheesi/themes"
	"parcheesi/ui/internal/cast"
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

// HandTip is where the finger of a [Hand] points, in shares of the picture from its top left corner.
var HandTip = Point{0.42, 0.97}

// Hand paints a gloved hand that points straight down.
func Hand(px int, theme themes.Theme) *image.RGBA {
	return cutOut(px, theme, cast.Calm, func(s *sitter) {
		s.limb(white, 0.3, -0.36, -0.26, -0.62, 0.1)
		s.part(white, s.blob(-0.34, -0.66, 0.42, -0.66, 0.62, -0.2, 0.5, 0.12, -0.3, 0.12, -0.46, -0.25))
		for _, knuckle := range []Point{{0.54, 0.08}, {0.33, 0.17}, {0.09, 0.22}} {
			s.limb(white, 0.23, knuckle.X, -0.05, knuckle.X, knuckle.Y)
		}
		s.limb(white, 0.3, -0.18, -0.05, -0.18, 0.81)
		s.patch(white, s.blob(-0.4, -0.36, 0.5, -0.36, 0.56, -0.04, 0.1, 0, -0.33, -0.02))
		for _, x := range []float64{-0.1, 0.08, 0.26} {
			s.fine(func() { s.drawn(s.ink, 0.9, 0.8*x+0.01, -0.46, x, -0.24) })
		}
		s.part(hex(0xFFC928), func() { s.DrawRoundedRectangle(-0.46, -0.94, 1, 0.32, 0.13) })
	})
}

// PlaceMedal paints the medal for a place, counted from 1: gold, silver, bronze, and then plain. It shows the place's number.
func PlaceMedal(px int, theme themes.Theme, place int) *image.RGBA {
	c, face, ribbon := newSprite(px), metal(hex(0xF4EBD8)), hex(0x4A5568)
	if place >= 1 && place <= 3 {
		face = metal([]tint{hex(0xFFC62E), hex(0xC3CDDB), hex(0xDB8A4A)}[place-1])
		ribbon = []tint{hex(0xD0203E), hex(0x1F62C8), hex(0x23884A)}[place-1]
	}
	c.mirrored(func() {
		c.polygon(0.22, -0.92, 0.7, -0.92, 0.26, -0.2, -0.22, -0.2)
		c.outlined(ribbon, of(theme.Board.Ink), 0.035)
		c.line(0.44, -0.87, 0.05, -0.25)
		c.stroke(dieRim, 0.09)
	})
	centre := Point{0, 0.26}
	c.disc(centre.X, centre.Y, 0.71, of(theme.Board.Ink))
	c.band(centre, 0, 0.62, func(x, y, _ float64) tint { return face.at(0.15 - 0.45*(x+y)) })
	c.hoop(centre, 0.6, 0.14, face)
	if digits, err := c.numberFace(0.86); err == nil {
		c.write(digits, strconv.Itoa(place), Point{centre.X, centre.Y + 0.86*halfDigit}, dieInk)
	}
	return c.img
}
