package art

import (
	"image/color"
	"math"

	"parcheesi/themes"
)

// tint is a colour to compute with: channels from 0 to 1, alpha not multiplied in.
type tint struct{ r, g, b, a float64 }

var (
	black = tint{0, 0, 0, 1}
	white = tint{1, 1, 1, 1}
	gold  = hex(0xE8B84A)
	// dieInk and dieRim edge what belongs to no theme.
	dieInk = hex(0x17120E)
	dieRim = hex(0xFFFBF0)
)

func hex(rgb uint32) tint {
	return of(color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xFF})
}

func of(c color.NRGBA) tint {
	return tint{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255, float64(c.A) / 255}
}

func (t tint) nrgba() color.NRGBA {
	channel := func(v float64) uint8 { return uint8(clamp(v)*255 + 0.5) }
	return color.NRGBA{R: channel(t.r), G: channel(t.g), B: channel(t.b), A: channel(t.a)}
}

// RGBA implements [color.Color].
func (t tint) RGBA() (r, g, b, a uint32) { return t.nrgba().RGBA() }

func (t tint) mix(other tint, share float64) tint {
	return tint{t.r + (other.r-t.r)*share, t.g + (other.g-t.g)*share, t.b + (other.b-t.b)*share, t.a + (other.a-t.a)*share}
}

func (t tint) fade(share float64) tint { return tint{t.r, t.g, t.b, t.a * share} }

// lit moves toward white for a positive amount, and toward black for a negative one.
func (t tint) lit(amount float64) tint {
	if amount < 0 {
		return tint{t.r * (1 + amount), t.g * (1 + amount), t.b * (1 + amount), t.a}
	}
	return t.mix(tint{1, 1, 1, t.a}, amount)
}

func (t tint) times(gain float64) tint { return tint{t.r * gain, t.g * gain, t.b * gain, t.a} }

func (t tint) grey() tint {
	level := 0.3*t.r + 0.59*t.g + 0.11*t.b
	return tint{level, level, level, t.a}
}

// over lays the tint on another.
func (t tint) over(below tint) tint {
	alpha := t.a + below.a*(1-t.a)
	if alpha <= 0 {
		return tint{}
	}
	mixed := below.mix(t, t.a/alpha)
	mixed.a = alpha
	return mixed
}

// shades are a seat's colours.
type shades struct{ main, dark, light, on tint }

func shadesOf(seat themes.SeatColors) shades {
	return shades{of(seat.Main), of(seat.Dark), of(seat.Light), of(seat.OnMain)}
}

// metal returns the shades of a polished metal of that colour.
func metal(base tint) shades {
	return shades{base, tint{base.r * 0.48, base.g * 0.38, base.b * 0.26, 1}, base.lit(0.7), dieInk}
}

// at runs from dark at -1 through main to light at 1.
func (s shades) at(level float64) tint {
	if level < 0 {
		return s.main.mix(s.dark, clamp(-level))
	}
	return s.main.mix(s.light, clamp(level))
}

// drained takes that share of the colour out.
func (s shades) drained(share float64) shades {
	drain := func(t tint) tint { return t.mix(t.grey(), share) }
	return shades{drain(s.main), drain(s.dark), drain(s.light), s.on}
}

func clamp(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

// ease rises smoothly from 0 at from to 1 at to.
func ease(from, to, v float64) float64 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// boxDistance is the signed distance to a rectangle with round corners.
func boxDistance(r Rect, radius, x, y float64) float64 {
	dx := math.Abs(x-(r.Min.X+r.Max.X)/2) - r.Dx()/2 + radius
	dy := math.Abs(y-(r.Min.Y+r.Max.Y)/2) - r.Dy()/2 + radius
	switch {
	case dx > 0 && dy > 0:
		return length(dx, dy) - radius
	case dx > dy:
		return dx - radius
	}
	return dy - radius
}

// ovalDistance is close to the signed distance to an ellipse, near its edge.
func ovalDistance(x, y, rx, ry float64) float64 {
	k, slope := length(x/rx, y/ry), length(x/(rx*rx), y/(ry*ry))
	if slope == 0 {
		return -ry
	}
	return k * (k - 1) / slope
}
