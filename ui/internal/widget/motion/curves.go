package motion

import "math"

// Smooth eases a fraction in and out.
func Smooth(t float32) float32 { return t * t * (3 - 2*t) }

// Settle starts fast and comes gently to rest.
func Settle(t float32) float32 { return 1 - (1-t)*(1-t)*(1-t) }

// Arc rises from 0 to 1 and falls back, as a thrown thing does.
func Arc(t float32) float32 { return 4 * t * (1 - t) }

// Bounce is a number of arcs, each lower than the last.
func Bounce(t float32, arcs int) float32 {
	_, within := math.Modf(float64(t) * float64(arcs))
	return Arc(float32(within)) * (1 - t)
}

// Wave swings between -1 and 1 a number of times.
func Wave(t, times float32) float32 { return float32(math.Sin(2 * math.Pi * float64(t*times))) }

// Between returns the point a fraction of the way from one value to another.
func Between(from, to, t float32) float32 { return from + (to-from)*t }
