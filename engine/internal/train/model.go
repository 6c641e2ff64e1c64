package train

import (
	"math"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

// Where each layer lies among the vectors of the weights.
const (
	denseAt     = valuenet.RowCount
	biasAt      = denseAt + 2*width
	outputAt    = biasAt + 1
	vectorCount = outputAt + 1
)

// weights is a [valuenet.Net] in floating point, or a number for each of its weights.
type weights [vectorCount]vector

// dense returns the matrix that the pooled pawns (0) or the seat's own units (1) go through.
func (w *weights) dense(half int) *[width]vector { return (*[width]vector)(w[denseAt+half*width:]) }

func (w *weights) randomise(random *quickdice.Stream) {
	for i := range w {
		spread := 0.05
		if i >= denseAt {
			spread = 0.2
		}
		for j := range w[i] {
			w[i][j] = float32(spread * (2*random.Float() - 1))
		}
	}
}

// round writes the weights into a net.
func (w *weights) round(n *valuenet.Net) {
	for i := range n.Rows {
		for j := range width {
			n.Rows[i][j] = short(w[i][j] * valuenet.RowScale)
		}
	}
	for j := range width {
		for i := range 2 * width {
			n.Dense[i/2][j][i%2] = short(w[denseAt+i][j] * valuenet.DenseScale)
		}
		n.Bias[j] = int32(w[biasAt][j] * valuenet.BiasScale)
		n.Output[j] = int32(short(w[outputAt][j] * valuenet.OutputScale))
	}
}

func short(x float32) int16 {
	return int16(min(max(int32(math.RoundToEven(float64(x))), math.MinInt16), math.MaxInt16))
}

// odds is a chance for each seat.
type odds [engine.SeatCount]float32

// sample is a position, and the odds that the net should have given it.
type sample struct {
	position engine.Position
	target   odds
}

// seatPass is what scoring a seat leaves for the way back.
type seatPass struct {
	pawns  [engine.PawnsPerSeat]vector
	whole  vector
	units  [2]vector
	hidden vector
}

// learner fits weights to samples, by Adam on the cross-entropy.
type learner struct {
	// The large arrays come first, so that their vectors line up with the cache.
	weights, slopes, means, squares weights
	transposed                      [2][width]vector
	passes                          [engine.SeatCount]seatPass
	back                            vector
	unitSlopes                      [2]vector

	steps   int64
	kernels *kernels
	inputs  valuenet.Inputs
}

const (
	batchSize   = 1024
	weightDecay = 0.01
)

// learn takes the samples in the given order, and one step for each batch of them.
func (l *learner) learn(samples []sample, order []int32, rate float64) {
	for batch := range slices.Chunk(order, batchSize) {
		l.transpose()
		for _, i := range batch {
			l.backward(l.forward(&samples[i].position), samples[i].target)
		}
		l.step(rate)
	}
}

func (l *learner) transpose() {
	for half := range l.transposed {
		for i, row := range l.weights.dense(half) {
			for j, weight := range row {
				l.transposed[half][j][i] = weight
			}
		}
	}
}

func (l *learner) forward(p *engine.Position) odds {
	l.inputs.Read(p)
	k, w := l.kernels, &l.weights
	var chances odds
	var total float32
	for seat := range l.inputs.Playing.All() {
		in, pass := &l.inputs.Seats[seat], &l.passes[seat]
		pass.units, pass.hidden = [2]vector{}, w[biasAt]
		for i := range in.Pawns() {
			k.gather(&pass.pawns[i], &pass.units[0], w[:], in.Pawns()[i].Rows())
		}
		k.gather(&pass.whole, &pass.units[1], w[:], in.Whole.Rows())
		k.multiply(&pass.hidden, &pass.units[0], w.dense(0))
		k.multiply(&pass.hidden, &pass.units[1], w.dense(1))
		chances[seat] = float32(math.Exp(math.Ln2 * float64(k.project(&pass.hidden, &w[outputAt]))))
		total += chances[seat]
	}
	for seat := range chances {
		chances[seat] /= total
	}
	return chances
}

// backward adds the slopes of the last forward pass, leaving out the constant factor ln 2.
func (l *learner) backward(given, target odds) {
	k, slopes := l.kernels, &l.slopes
	for seat := range l.inputs.Playing.All() {
		in, pass := &l.inputs.Seats[seat], &l.passes[seat]
		k.unproject(&pass.hidden, &l.weights[outputAt], &l.back, &slopes[outputAt], &slopes[biasAt], given[seat]-target[seat])
		l.unitSlopes = [2]vector{}
		for half := range pass.units {
			k.outer(&pass.units[half], &l.back, slopes.dense(half))
			k.multiply(&l.unitSlopes[half], &l.back, &l.transposed[half])
		}
		for i := range in.Pawns() {
			k.scatter(&pass.pawns[i], &l.unitSlopes[0], slopes[:], in.Pawns()[i].Rows())
		}
		k.scatter(&pass.whole, &l.unitSlopes[1], slopes[:], in.Whole.Rows())
	}
}

func (l *learner) step(rate float64) {
	const meanRate, squareRate, epsilon = 0.1, 0.002, 1e-3
	l.steps++
	settled := math.Sqrt(1 - math.Pow(1-squareRate, float64(l.steps)))
	l.kernels.adam(l.weights[:], l.slopes[:], l.means[:], l.squares[:], &adamStep{
		meanRate: meanRate, squareRate: squareRate, rate: float32(rate * settled), epsilon: epsilon, keep: float32(1 - rate*weightDecay),
	})
}
