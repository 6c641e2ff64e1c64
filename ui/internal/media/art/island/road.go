// Package island paints the tour's map, and says where things lie on it.
// Its functions are pure, and safe on any goroutine.
package island

import "math"

// Point is a place on the map, from (0,0) at its top left to (1,1).
type Point struct{ X, Y float64 }

// The map's width over its height may be anything between these. What stands on it keeps its shape.
const (
	Narrowest = 1.1
	Widest    = 1.65
)

// Unit returns the length by which things on a map of some size are measured: a hundredth of its usual height.
func Unit(width, height float64) float64 { return min(width/1.3, height) / 100 }

// stops has the place of each stage.
var stops = []Point{
	{.115, .845}, {.215, .785}, {.315, .85},
	{.43, .84}, {.535, .775}, {.64, .84},
	{.76, .86}, {.875, .795}, {.885, .645},
	{.775, .56}, {.665, .605}, {.56, .545},
	{.41, .565}, {.285, .615}, {.15, .575},
	{.115, .415}, {.235, .36}, {.385, .365},
	{.60, .345}, {.80, .275},
}

// Stops returns how many stages the road passes.
func Stops() int { return len(stops) }

// Road returns the point that is so many stages along the road. Whole numbers give the stages' own places.
func Road(along float64) Point {
	whole, part := math.Modf(max(0, min(along, float64(len(stops)-1))))
	stop := func(offset int) Point { return stops[max(0, min(int(whole)+offset, len(stops)-1))] }
	return between(stop(-1), stop(0), stop(1), stop(2), part)
}

// between returns a point of the Catmull-Rom curve from b to c.
func between(a, b, c, d Point, t float64) Point {
	curve := func(a, b, c, d float64) float64 {
		return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2
	}
	return Point{curve(a.X, b.X, c.X, d.X), curve(a.Y, b.Y, c.Y, d.Y)}
}
