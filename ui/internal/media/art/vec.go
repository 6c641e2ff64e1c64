package art

import "math"

// vec is a direction in space: x to the right, y down, z toward the viewer.
type vec struct{ x, y, z float64 }

var (
	lamp = vec{-0.48, -0.6, 0.64}.unit()
	// glint is the normal that mirrors the lamp into the eye.
	glint = lamp.plus(vec{0, 0, 1}, 1).unit()
)

func (v vec) dot(w vec) float64 { return v.x*w.x + v.y*w.y + v.z*w.z }

// plus adds that many times w.
func (v vec) plus(w vec, times float64) vec {
	return vec{v.x + w.x*times, v.y + w.y*times, v.z + w.z*times}
}

func (v vec) unit() vec { return vec{}.plus(v, 1/math.Sqrt(v.dot(v)+1e-18)) }

// attitude is how a body is turned: where its own three axes point.
type attitude [3]vec

var faceOn = attitude{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}

func (a attitude) turned(axis vec, angle float64) attitude {
	axis = axis.unit()
	sin, cos := math.Sincos(angle)
	for i, v := range a {
		cross := vec{axis.y*v.z - axis.z*v.y, axis.z*v.x - axis.x*v.z, axis.x*v.y - axis.y*v.x}
		a[i] = vec{}.plus(v, cos).plus(cross, sin).plus(axis, axis.dot(v)*(1-cos))
	}
	return a
}

func (a *attitude) inward(v vec) vec { return vec{a[0].dot(v), a[1].dot(v), a[2].dot(v)} }

func (a *attitude) outward(v vec) vec { return vec{}.plus(a[0], v.x).plus(a[1], v.y).plus(a[2], v.z) }
