package train

import (
	"math"

	"parcheesi/engine/internal/valuenet"
)

const width = valuenet.Width

// vector is one layer's worth of numbers.
type vector [width]float32

// kernels are the inner loops of learning. Every slice that they take is not empty.
type kernels struct {
	// add adds a multiple of one vector to another.
	add func(to, from *vector, times float32)
	// gather sets sum to start plus the table's rows, and adds its positive part to pool.
	gather func(sum, pool, start *vector, table []vector, rows []valuenet.Row)
	// scatter adds slope, where sum is positive, to startSlope and to each of the table's rows.
	scatter func(sum, slope, startSlope *vector, table []vector, rows []valuenet.Row)
	// multiply adds in × matrix to out.
	multiply func(out, in *vector, matrix *[width]vector)
	// outer adds in[i] × slope to each row i of the matrix.
	outer func(in, slope *vector, matrix *[width]vector)
	// project returns the positive part of hidden times output.
	project func(hidden, output *vector) float32
	// unproject takes the slope of project's result back: into back, and added to the two slopes.
	unproject func(hidden, output, back, outputSlope, biasSlope *vector, slope float32)
	// adam takes one step of Adam, and clears the slopes.
	adam func(weights, slopes, means, squares []vector, step *adamStep)
}

// adamStep holds the constants of one step. The vector code depends on its layout.
type adamStep struct {
	meanRate, squareRate, rate, epsilon, keep float32
}

var portableKernels = kernels{
	add: func(to, from *vector, times float32) {
		for j := range to {
			to[j] += times * from[j]
		}
	},
	gather: func(sum, pool, start *vector, table []vector, rows []valuenet.Row) {
		*sum = *start
		for _, row := range rows {
			for j := range sum {
				sum[j] += table[row][j]
			}
		}
		for j := range sum {
			pool[j] += max(sum[j], 0)
		}
	},
	scatter: func(sum, slope, startSlope *vector, table []vector, rows []valuenet.Row) {
		for j := range sum {
			if sum[j] <= 0 {
				continue
			}
			startSlope[j] += slope[j]
			for _, row := range rows {
				table[row][j] += slope[j]
			}
		}
	},
	multiply: func(out, in *vector, matrix *[width]vector) {
		for i := range in {
			for j := range out {
				out[j] += in[i] * matrix[i][j]
			}
		}
	},
	outer: func(in, slope *vector, matrix *[width]vector) {
		for i := range in {
			for j := range slope {
				matrix[i][j] += in[i] * slope[j]
			}
		}
	},
	project: func(hidden, output *vector) (score float32) {
		for j := range hidden {
			score += max(hidden[j], 0) * output[j]
		}
		return score
	},
	unproject: func(hidden, output, back, outputSlope, biasSlope *vector, slope float32) {
		for j := range hidden {
			back[j] = 0
			if hidden[j] > 0 {
				back[j] = slope * output[j]
				biasSlope[j] += back[j]
				outputSlope[j] += slope * hidden[j]
			}
		}
	},
	adam: func(weights, slopes, means, squares []vector, step *adamStep) {
		for i := range weights {
			for j, slope := range slopes[i] {
				slope += slopeFloor
				means[i][j] += step.meanRate * (slope - means[i][j])
				squares[i][j] += step.squareRate * (slope*slope - squares[i][j])
				spread := float32(math.Sqrt(float64(squares[i][j]))) + step.epsilon
				weights[i][j] = weights[i][j]*step.keep - step.rate*means[i][j]/spread
			}
			slopes[i] = vector{}
		}
	},
}

// slopeFloor is added to every slope, so that the averages of an input that is
// never on do not decay into subnormal numbers, which are very slow.
const slopeFloor = 1e-15
