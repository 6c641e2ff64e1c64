package art

import (
	"image"
	"math"

	"parcheesi/engine/dice"
)

const (
	// TumbleFrames is the length of the loop that [Tumble] returns.
	TumbleFrames = 16
	// TumbleScale is how much larger than a [Die] to show a tumbling frame,
	// about the same centre, for the cube to keep its size.
	TumbleScale = 1.4
)

// A die runs from -1 to 1: a core cube, padded all round.
const (
	dieSpan    = 2.5
	diePadding = 0.3
	dieCore    = 1 - diePadding
)

var atRest = faceOn.turned(vec{1, 0, 0}, 0.1)

// Die paints a die at rest, showing a face from 1 to 6. Any other face is blank.
func Die(px int, look dice.Look, face int) *image.RGBA {
	return cube(px, dieSpan, materialOf(look), face, atRest)
}

// UnrolledDie paints a die that is yet to be thrown. It shows no result, but a question mark.
func UnrolledDie(px int, look dice.Look) *image.RGBA {
	c, ink := newCanvas(px, px, dieSpan), materialOf(look).pip
	c.stamp(Die(px, look, 0), c.whole().Min)
	c.MoveTo(-0.3, -0.36)
	c.CubicTo(-0.28, -0.76, 0.36, -0.74, 0.32, -0.34)
	c.CubicTo(0.3, -0.12, 0, -0.12, 0, 0.12)
	c.Stroke(ink, 0.2)
	c.disc(0, 0.46, 0.13, ink)
	return c.img
}

// SpentDie paints a die that has been played: faded, and still readable.
func SpentDie(px int, look dice.Look, face int) *image.RGBA {
	material := materialOf(look)
	fresh := material.body
	material.gloss, material.body = 0, func(p vec, detail float64) tint {
		colour := fresh(p, detail)
		return colour.mix(colour.grey(), 0.75).mix(hex(0x858585), 0.25)
	}
	img := cube(px, dieSpan, material, face, atRest)
	for i, v := range img.Pix {
		img.Pix[i] = uint8(int(v) * 3 / 5)
	}
	return img
}

// Tumble paints a loop of [TumbleFrames] frames of a die rolling through the air.
func Tumble(px int, look dice.Look) []*image.RGBA {
	frames := make([]*image.RGBA, TumbleFrames)
	for i := range frames {
		angle := fullTurn * float64(i) / TumbleFrames
		pose := faceOn.turned(vec{1, 0.2, 0}, angle+0.5).turned(vec{0.2, 1, 0.6}, angle+0.6)
		frames[i] = cube(px, dieSpan*TumbleScale, materialOf(look), 5, pose)
	}
	return frames
}

// cube paints a die with the given face on its own front.
func cube(px int, span float64, material dieMaterial, front int, pose attitude) *image.RGBA {
	c := newCanvas(px, px, span)
	edge := c.edging(dieInk, dieRim, 0.05*min(1, 0.4+25/c.scale))
	silhouette, faces := hullOf(pose), facesAround(front)
	if pose == atRest {
		faces[0], faces[1] = [2]int{}, [2]int{} // seen edge on, their pips would be smudges
	}
	c.paint(c.whole(), func(x, y float64) tint {
		distance := silhouette.distance(x, y) - diePadding
		var colour tint
		if distance > 0 {
			colour = black.fade(0.35 * ease(0.14, -0.06, silhouette.distance(x-0.03, y-0.07)-diePadding))
		}
		return edge.around(distance, func() tint { return material.surface(c, &pose, &faces, x, y) }).over(colour)
	})
	return c.img
}

// hull is the outline of the core as the viewer sees it: a convex hexagon.
type hull [6]Point

func hullOf(pose attitude) (h hull) {
	for i, axis := range pose {
		if axis.y < 0 || axis.y == 0 && axis.x < 0 {
			pose[i] = vec{}.plus(axis, -1)
		}
	}
	for _, pair := range [3][2]int{{0, 1}, {1, 2}, {0, 1}} {
		if a, b := pose[pair[0]], pose[pair[1]]; math.Atan2(math.Abs(a.y), a.x) > math.Atan2(math.Abs(b.y), b.x) {
			pose[pair[0]], pose[pair[1]] = b, a
		}
	}
	corner := pose.outward(vec{-dieCore, -dieCore, -dieCore})
	for i, axis := range pose {
		h[i], h[i+3] = Point{corner.x, corner.y}, Point{-corner.x, -corner.y}
		corner = corner.plus(axis, 2*dieCore)
	}
	return h
}

// distance is 0 inside the hull.
func (h *hull) distance(x, y float64) float64 {
	nearest := math.Inf(1)
	for i, from := range h {
		to := h[(i+1)%len(h)]
		ex, ey, dx, dy := to.X-from.X, to.Y-from.Y, x-from.X, y-from.Y
		if ex*dy-ey*dx >= 0 {
			continue
		}
		along := clamp((dx*ex + dy*ey) / (ex*ex + ey*ey))
		nearest = min(nearest, length(dx-ex*along, dy-ey*along))
	}
	if math.IsInf(nearest, 1) {
		return 0
	}
	return nearest
}

// facesAround returns the faces on the die's positive and negative x, y and z
// sides. Opposite ones add up to seven.
func facesAround(front int) (faces [3][2]int) {
	if front < 1 || front > 6 {
		return faces
	}
	low := min(front, 7-front)
	for axis, face := range [3]int{low%3 + 1, (low+1)%3 + 1, front} {
		faces[axis] = [2]int{face, 7 - face}
	}
	return faces
}

// touch follows the line of sight through a point of the picture to the die's
// surface, and returns that place and its normal in the die's own axes.
func touch(pose *attitude, x, y float64) (place, normal vec) {
	sight := pose.inward(vec{0, 0, -1})
	place = pose.inward(vec{x, y, 1.8})
	beyond := func(v float64) float64 { return v - dieCore*(2*clamp(v/(2*dieCore)+0.5)-1) }
	for range 14 {
		normal = vec{beyond(place.x), beyond(place.y), beyond(place.z)}
		reach := math.Sqrt(normal.dot(normal))
		closing := -normal.dot(sight) / reach
		if reach-diePadding < 0.002 || closing < 0.05 {
			break
		}
		// The die is convex, so a step to its tangent plane never enters it.
		place = place.plus(sight, (reach-diePadding)/closing)
	}
	return place, normal.unit()
}

func (m *dieMaterial) surface(c *canvas, pose *attitude, faces *[3][2]int, x, y float64) tint {
	place, own := touch(pose, x, y)
	normal := pose.outward(own)
	// A die of the size of a line of text is plain, and has larger pips.
	detail := ease(12, 24, c.scale)
	colour := m.body(place, detail)
	if offset, radius := nearestPip(faces, place); radius > 0 {
		radius += 0.03 * (1 - detail)
		distance := math.Sqrt(offset.dot(offset))
		if distance < radius+0.08 {
			lip := -pose.outward(offset).dot(lamp) / radius
			colour = colour.lit(0.3 * detail * lip * ease(radius+0.06, radius, distance))
			colour = colour.mix(m.pip.lit(0.24*lip-0.02), c.cover(distance-radius))
		}
	}
	shine := clamp(normal.dot(glint))
	for range 6 {
		shine *= shine
	}
	return colour.times(0.68 + 0.4*normal.dot(lamp) - 0.025*(x+y) + 0.04*normal.z).lit(0.55*m.gloss*shine + 0.07*m.gloss*ease(0.4, -1.2, x+y))
}

const pipSpread = 0.47

var pipsOf = [7][]Point{
	1: {{0, 0}},
	2: {{1, -1}, {-1, 1}},
	3: {{1, -1}, {0, 0}, {-1, 1}},
	4: {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}},
	5: {{-1, -1}, {1, -1}, {0, 0}, {-1, 1}, {1, 1}},
	6: {{-0.92, -1.06}, {0.92, -1.06}, {-0.92, 0}, {0.92, 0}, {-0.92, 1.06}, {0.92, 1.06}},
}

// nearestPip returns the way from the nearest pip's middle to a place on the
// die, and that pip's radius, which is 0 on a blank face.
func nearestPip(faces *[3][2]int, place vec) (offset vec, radius float64) {
	axis, out := 2, place.z
	if math.Abs(place.x) > math.Abs(out) {
		axis, out = 0, place.x
	}
	if math.Abs(place.y) > math.Abs(out) {
		axis, out = 1, place.y
	}
	face := faces[axis][0]
	if out < 0 {
		face = faces[axis][1]
	}
	u, v, nearest := faceOn[(axis+1)%3], faceOn[(axis+2)%3], math.Inf(1)
	for _, pip := range pipsOf[face] {
		du, dv := place.dot(u)-pip.X*pipSpread, place.dot(v)-pip.Y*pipSpread
		if squared := du*du + dv*dv; squared < nearest {
			nearest, offset, radius = squared, vec{}.plus(u, du).plus(v, dv), 0.195
		}
	}
	if face == 1 {
		radius = 0.29
	}
	return offset, radius
}
