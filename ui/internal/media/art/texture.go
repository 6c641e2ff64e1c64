package art

import (
	"math"
	"math/rand/v2"
)

const noiseSide = 128

// noiseTable is the same on every run, and so is every picture.
var noiseTable = func() (table [noiseSide * noiseSide]float32) {
	source := rand.NewPCG(68, 71)
	for i := range table {
		table[i] = float32(source.Uint64()>>40)/(1<<23) - 1
	}
	return table
}()

// speck returns a value from -1 to 1 that has nothing to do with its neighbours'.
func speck(x, y int) float64 {
	return float64(noiseTable[(y&(noiseSide-1))*noiseSide+x&(noiseSide-1)])
}

// noise varies smoothly from -1 to 1, with about one bump to the unit.
func noise(x, y float64) float64 {
	const positive = 64 * noiseSide
	x, y = x+positive, y+positive
	column, row := int(x), int(y)
	u, v := x-float64(column), y-float64(row)
	u, v = u*u*(3-2*u), v*v*(3-2*v)
	a, b, c, d := speck(column, row), speck(column+1, row), speck(column, row+1), speck(column+1, row+1)
	return a + (b-a)*u + (c-a+(a-b-c+d)*u)*v
}

// tooth is the roughness of paper or felt, one speck to the pixel.
func (c *canvas) tooth(x, y float64) float64 {
	return speck(int(x*c.scale+c.origin.X), int(y*c.scale+c.origin.Y))
}

// grain is the figure of sawn wood, from about -1 to 1.
func grain(along, across float64) float64 {
	across += 0.16 * noise(along*0.45, across*1.1)
	return 0.55*noise(along*0.3, across*6) + 0.45*noise(along*1.1, across*21)
}

// facing returns how far a direction on the board points at the lamp, which
// hangs at the top left, from -1 to 1.
func facing(x, y, distance float64) float64 { return (-0.6*x - 0.8*y) / (distance + 1e-9) }

// hoop paints a round wire of polished metal.
func (c *canvas) hoop(centre Point, radius, width float64, wire shades) {
	reach := width/2 + 1/c.scale
	c.band(centre, radius-reach, radius+reach, func(x, y, distance float64) tint {
		across, lamp := (distance-radius)/(width/2), facing(x, y, distance)
		level := 0.85*across*lamp + 0.55*lamp*lamp - 0.55*across*across - 0.08
		return wire.at(level).fade(c.cover(math.Abs(distance-radius) - width/2))
	})
}

// band paints between two circles. Its shader gets a point as seen from the
// centre, and its distance.
func (c *canvas) band(centre Point, inner, outer float64, colourAt func(x, y, distance float64) tint) {
	paint := func(x, y float64) tint {
		x, y = x-centre.X, y-centre.Y
		distance := length(x, y)
		if distance < inner || distance > outer {
			return tint{}
		}
		return colourAt(x, y, distance)
	}
	bounds := around(centre, outer+1/c.scale)
	if hole := 0.7*inner - 1/c.scale; hole > 0 {
		for _, side := range sides(bounds, bounds.Dx()/2-hole) {
			c.paint(side, paint)
		}
		return
	}
	c.paint(bounds, paint)
}

// castShadow paints the soft shadow around a disc that is drawn afterwards.
func (c *canvas) castShadow(centre Point, radius, blur, strength float64) {
	c.band(Point{centre.X + 0.2*blur, centre.Y + 0.4*blur}, radius-blur, radius+blur, func(_, _, distance float64) tint {
		return black.fade(strength * ease(radius+blur, radius-blur, distance))
	})
}

// hollow shades the inside of a circle's edge, so that it looks sunken.
func (c *canvas) hollow(centre Point, radius, depth, strength float64) {
	c.band(centre, radius-depth, radius+1/c.scale, func(x, y, distance float64) tint {
		near := clamp((distance - radius + depth) / depth)
		return black.fade(strength * near * near * (0.62 + 0.38*facing(x, y, distance)) * c.cover(distance-radius))
	})
}

// stud paints a small dome.
func (c *canvas) stud(centre Point, radius float64, dome shades) {
	c.band(centre, 0, radius+1/c.scale, func(x, y, distance float64) tint {
		return dome.at(0.95 - 1.35*length(x/radius+0.3, y/radius+0.4)).fade(c.cover(distance - radius))
	})
}

// edging is a dark outline inside a pale rim, one of which shows on any ground.
// Its fields are signed distances from the edge of the body.
type edging struct {
	ink, rim                  tint
	inkFrom, rimFrom, rimUpTo float64
	sharpness                 float64
}

// edging returns one of about that width. On a small sprite both lines stay
// over a pixel wide and keep hard edges, or they would blur into one grey.
func (c *canvas) edging(ink, rim tint, width float64) edging {
	inkWidth, rimWidth := max(width, 1.25/c.scale), max(0.55*width, 1.35/c.scale)
	inkFrom := (width - inkWidth) - 0.2/c.scale
	return edging{ink, rim, inkFrom, inkFrom + inkWidth, inkFrom + inkWidth + rimWidth, c.scale * (1 + 0.7*ease(90, 30, c.scale))}
}

// around returns the colour at that signed distance from a body's edge.
func (e *edging) around(distance float64, body func() tint) tint {
	within := func(edge float64) float64 { return clamp(0.5 - (distance-edge)*e.sharpness) }
	colour := e.rim.mix(e.ink, within(e.rimFrom))
	if inside := within(e.inkFrom); inside > 0 {
		colour = colour.mix(body(), inside)
	}
	return colour.fade(within(e.rimUpTo))
}
