package art

import (
	"math"
	"slices"
)

// polygon is a convex shape, by its corners in either order.
type polygon []Point

// edge is a line, by the normal that points out of its polygon and how far that way it lies.
type edge struct {
	normal Point
	offset float64
}

func (e edge) distance(p Point) float64 { return e.normal.dot(p) - e.offset }

// edges returns the edge that leaves each corner.
func (p polygon) edges() []edge {
	edges, middle := make([]edge, len(p)), p.middle()
	for i, from := range p {
		way := p[(i+1)%len(p)].minus(from)
		normal := Point{way.Y, -way.X}.times(1 / way.length())
		if normal.dot(from.minus(middle)) < 0 {
			normal = normal.times(-1)
		}
		edges[i] = edge{normal, normal.dot(from)}
	}
	return edges
}

func (p polygon) middle() (sum Point) {
	for _, corner := range p {
		sum = sum.plus(corner)
	}
	return sum.times(1 / float64(len(p)))
}

func (p polygon) bounds() Rect {
	r := Rect{p[0], p[0]}
	for _, corner := range p {
		r = Rect{Point{min(r.Min.X, corner.X), min(r.Min.Y, corner.Y)}, Point{max(r.Max.X, corner.X), max(r.Max.Y, corner.Y)}}
	}
	return r
}

// upright reports whether the polygon is its own bounds.
func (p polygon) upright() bool {
	return !slices.ContainsFunc(p.edges(), func(e edge) bool { return math.Abs(e.normal.X*e.normal.Y) > hair })
}

// depth returns how far inside the nearest edge a point lies. It is negative outside.
func depth(edges []edge, p Point) float64 {
	least := math.Inf(1)
	for _, e := range edges {
		least = min(least, -e.distance(p))
	}
	return least
}

// gap returns the distance from the polygon's outline to a point.
func (p polygon) gap(to Point) float64 {
	least, from := math.Inf(1), p[len(p)-1]
	for _, next := range p {
		way, off := next.minus(from), to.minus(from)
		off = off.minus(way.times(clamp(off.dot(way) / way.dot(way))))
		least, from = min(least, off.dot(off)), next
	}
	return math.Sqrt(least)
}

// inset moves every edge inward.
func (p polygon) inset(by float64) polygon {
	edges, inner := p.edges(), make(polygon, len(p))
	for i, corner := range p {
		a, b := edges[(i+len(p)-1)%len(p)].normal, edges[i].normal
		inner[i] = corner.minus(a.plus(b).times(by / (1 + a.dot(b))))
	}
	return inner
}

// mapped returns the polygon with each corner moved.
func (p polygon) mapped(move func(Point) Point) polygon {
	moved := make(polygon, len(p))
	for i, corner := range p {
		moved[i] = move(corner)
	}
	return moved
}
