package train

import (
	"golang.org/x/sys/cpu"

	"parcheesi/engine/internal/valuenet"
)

func fastestKernels() *kernels {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return &portableKernels
	}
	return &kernels{
		add: add, gather: gather, scatter: scatter, multiply: multiply, outer: outer, project: project, unproject: unproject,
		adam: func(weights, slopes, means, squares []vector, step *adamStep) {
			adam(weights, slopes, means, squares, step, slopeFloor)
		},
	}
}

//go:noescape
func add(to, from *vector, times float32)

//go:noescape
func gather(sum, pool, start *vector, table []vector, rows []valuenet.Row)

//go:noescape
func scatter(sum, slope, startSlope *vector, table []vector, rows []valuenet.Row)

//go:noescape
func multiply(out, in *vector, matrix *[width]vector)

//go:noescape
func outer(in, slope *vector, matrix *[width]vector)

//go:noescape
func project(hidden, output *vector) float32

//go:noescape
func unproject(hidden, output, back, outputSlope, biasSlope *vector, slope float32)

//go:noescape
func adam(weights, slopes, means, squares []vector, step *adamStep, floor float32)
