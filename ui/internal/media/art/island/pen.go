package island

import (
	"image/color"

	"github.com/fogleman/gg"

	"parcheesi/themes"
)

// paint is a colour as 0xRRGGBB, by daylight.
type paint uint32

const (
	ink   paint = 0x3A2A20
	white paint = 0xFFFFFF
)

// light is how a theme lights the island: every paint is mixed with a share of one colour.
type light struct {
	tint  paint
	share float64
}

var lights = map[themes.ID]light{
	themes.Vintage:  {0xE9D5A8, 0.2},
	themes.Wood:     {0x1C1420, 0.36},
	themes.Contrast: {0x000000, 0.66},
}

// pen draws on the map. Within [pen.prop] its lengths are those of the prop.
type pen struct {
	*gg.Context
	light light
	unit  float64
	// scale is the pixels in a length of 1, which gg does not apply to the width of a line.
	scale float64
}

func (p *pen) colour(c paint, opacity float64) color.Color {
	channel := func(shift int) uint8 {
		return uint8(float64(uint8(c>>shift))*(1-p.light.share) + float64(uint8(p.light.tint>>shift))*p.light.share)
	}
	return color.NRGBA{channel(16), channel(8), channel(0), uint8(255 * opacity)}
}

func (p *pen) pixels(at Point) (x, y float64) {
	return at.X * float64(p.Width()), at.Y * float64(p.Height())
}

func (p *pen) fill(c paint) { p.wash(c, 1) }

func (p *pen) wash(c paint, opacity float64) {
	p.SetColor(p.colour(c, opacity))
	p.Fill()
}

func (p *pen) stroke(c paint, opacity, width float64) {
	p.SetColor(p.colour(c, opacity))
	p.SetLineWidth(width * p.scale)
	p.Stroke()
}

// solid fills the path and outlines it.
func (p *pen) solid(c paint) {
	p.SetColor(p.colour(c, 1))
	p.FillPreserve()
	p.stroke(ink, 0.8, 0.2*p.unit/p.scale)
}

// line adds a path through some points, given as x, y, x, y.
func (p *pen) line(xy ...float64) {
	p.NewSubPath()
	for i := 0; i < len(xy); i += 2 {
		p.LineTo(xy[i], xy[i+1])
	}
}

func (p *pen) polygon(xy ...float64) {
	p.line(xy...)
	p.ClosePath()
}

const curveSteps = 12

// blob adds a smooth closed path through places on the map.
func (p *pen) blob(places []Point) {
	p.NewSubPath()
	at := func(i int) Point { return places[(i+len(places))%len(places)] }
	for i := range places {
		for step := range curveSteps {
			p.LineTo(p.pixels(between(at(i-1), at(i), at(i+1), at(i+2), float64(step)/curveSteps)))
		}
	}
	p.ClosePath()
}

// trail adds a smooth open path through places on the map.
func (p *pen) trail(places []Point) {
	p.NewSubPath()
	at := func(i int) Point { return places[max(0, min(i, len(places)-1))] }
	for i := range len(places) - 1 {
		for step := range curveSteps + 1 {
			p.LineTo(p.pixels(between(at(i-1), at(i), at(i+1), at(i+2), float64(step)/curveSteps)))
		}
	}
}

// prop draws something that stands at a place, with 1 standing for so many units. Up is negative.
func (p *pen) prop(at Point, size float64, draw func(*pen)) {
	p.Push()
	p.Translate(p.pixels(at))
	p.scale = size * p.unit
	p.Scale(p.scale, p.scale)
	draw(p)
	p.scale = p.unit
	p.Pop()
}

func (p *pen) shadow(width float64) {
	p.DrawEllipse(0.06, 0, width/2, width/7)
	p.wash(ink, 0.18)
}
