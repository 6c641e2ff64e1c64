package train

import (
	"math"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/internal/valuenet"
)

// Where each layer lies among the vectors of a head. A matrix has a half for the pooled pawns, and one for the seat.
const (
	ownAt    = 0
	tableAt  = ownAt + 2*width
	biasAt   = tableAt + 2*width
	outputAt = biasAt + 1
	headSize = outputAt + 1
)

// weights is a [valuenet.Net] in floating point, or a number for each of its weights: the rows, and then the heads.
type weights [valuenet.RowCount + valuenet.HeadCount*headSize]vector

type head [headSize]vector

func (w *weights) head(index int) *head { return (*head)(w[valuenet.RowCount+index*headSize:]) }

// matrix returns a half of the matrix that lies at an offset.
func (h *head) matrix(at, half int) *[width]vector { return (*[width]vector)(h[at+half*width:]) }

// round writes the weights into a net.
func (w *weights) round(n *valuenet.Net) {
	for i := range n.Rows {
		for j := range width {
			n.Rows[i][j] = short(w[i][j] * valuenet.RowScale)
		}
	}
	for index := range n.Heads {
		from, to := w.head(index), &n.Heads[index]
		for j := range width {
			for i := range 2 * width {
				to.Own[i/2][j][i%2] = short(from[ownAt+i][j] * valuenet.DenseScale)
				to.Table[i/2][j][i%2] = short(from[tableAt+i][j] * valuenet.DenseScale)
			}
			to.Bias[j] = int32(from[biasAt][j] * valuenet.BiasScale)
			to.Output[j] = int32(short(from[outputAt][j] * valuenet.OutputScale))
		}
	}
}

// follow moves the weights a share of the way toward others.
func (w *weights) follow(leader *weights, share float32, k *kernels) {
	for i := range w {
		k.add(&w[i], &w[i], -share)
		k.add(&w[i], &leader[i], share)
	}
}

func short(x float32) int16 {
	return int16(min(max(int32(math.RoundToEven(float64(x))), math.MinInt16), math.MaxInt16))
}

// odds is a chance for each seat. Each partner has the team's.
type odds [engine.MaxSeats]float32

// sample is a position, and the odds that the net should have given it.
type sample struct {
	position engine.Position
	view     *valuenet.View
	target   odds
}

// features is a vector for the pooled pawns, and one for the seat as a whole.
type features [2]vector

// seatPass is what scoring a seat leaves for the way back.
type seatPass struct {
	pawns        [engine.PawnsPerSeat]vector
	whole        vector
	features     features
	hidden, back vector
}

// learner fits weights to samples, by Adam on the cross-entropy.
type learner struct {
	// The large arrays come first, so that their vectors line up with the cache.
	weights, slopes, means, squares weights
	// transposed has each head's matrices, and nothing else of it.
	transposed                             [valuenet.HeadCount]head
	passes                                 [engine.MaxSeats]seatPass
	rules, table                           features
	ruleSlopes, tableSlopes, featureSlopes features
	shared, sharedSlope                    vector

	steps   int64
	kernels *kernels
	inputs  valuenet.Inputs
}

const (
	batchSize   = 128
	weightDecay = 0.03
	tableShare  = 1.0 / (1 << valuenet.TableShift)
)

// learn takes the samples in order, and one step for each batch of them.
func (l *learner) learn(samples []*sample, rate float64) {
	for batch := range slices.Chunk(samples, batchSize) {
		l.transpose()
		for _, s := range batch {
			l.backward(s, l.forward(s))
		}
		l.step(rate)
	}
}

func (l *learner) transpose() {
	for index := range l.transposed {
		from, to := l.weights.head(index), &l.transposed[index]
		for at := ownAt; at < biasAt; at += width {
			for i := range width {
				for j, weight := range &from[at+i] {
					to[at+j][i] = weight
				}
			}
		}
	}
}

func (l *learner) forward(s *sample) odds {
	l.inputs.Read(s.view, &s.position)
	k, w, h := l.kernels, l.weights[:], l.weights.head(l.inputs.Head)
	l.rules, l.table = features{}, features{}
	for half, rows := range [...][]valuenet.Row{s.view.PawnRules, s.view.SeatRules} {
		for _, row := range rows {
			k.add(&l.rules[half], &w[row], 1)
		}
	}
	for seat := range l.inputs.Playing.All() {
		in, pass := &l.inputs.Seats[seat], &l.passes[seat]
		pass.features = features{}
		for i := range in.Pawns() {
			k.gather(&pass.pawns[i], &pass.features[0], &l.rules[0], w, in.Pawns()[i].Rows())
		}
		k.gather(&pass.whole, &pass.features[1], &l.rules[1], w, in.Whole.Rows())
		k.add(&l.table[0], &pass.features[0], tableShare)
		k.add(&l.table[1], &pass.features[1], tableShare)
	}
	l.shared = h[biasAt]
	l.through(h, tableAt, &l.table, &l.shared)
	var scores odds
	rules := s.position.Rules()
	for seat := range l.inputs.Playing.All() {
		pass := &l.passes[seat]
		pass.hidden = l.shared
		l.through(h, ownAt, &pass.features, &pass.hidden)
		score := k.project(&pass.hidden, &h[outputAt])
		for partner := range rules.Side(seat).All() {
			scores[partner] += score
		}
	}
	return softmax(scores, l.inputs.Playing, rules.Side(s.position.Turn()).Len())
}

// softmax takes logarithms to base 2, of sides that have so many seats each.
func softmax(scores odds, seats engine.SeatSet, partners int) (chances odds) {
	top, total := float32(math.Inf(-1)), float32(0)
	for seat := range seats.All() {
		top = max(top, scores[seat])
	}
	for seat := range seats.All() {
		chances[seat] = float32(math.Exp(math.Ln2 * float64(scores[seat]-top)))
		total += chances[seat]
	}
	for seat := range chances {
		chances[seat] *= float32(partners) / total
	}
	return chances
}

// through adds the features times the head's matrix at an offset to the sums.
func (l *learner) through(h *head, at int, in *features, sums *vector) {
	for half := range in {
		l.kernels.multiply(sums, &in[half], h.matrix(at, half))
	}
}

// backThrough adds the slopes of [learner.through]: to its matrix's, and to those of its features.
func (l *learner) backThrough(index, at int, in *features, slope *vector, inSlopes *features) {
	for half := range in {
		l.kernels.outer(&in[half], slope, l.slopes.head(index).matrix(at, half))
		l.kernels.multiply(&inSlopes[half], slope, l.transposed[index].matrix(at, half))
	}
}

// backward adds the slopes of the last forward pass, leaving out the constant factor ln 2.
func (l *learner) backward(s *sample, given odds) {
	k, index, slopes := l.kernels, l.inputs.Head, l.slopes[:]
	h, headSlopes := l.weights.head(index), l.slopes.head(index)
	l.sharedSlope, l.tableSlopes, l.ruleSlopes = vector{}, features{}, features{}
	for seat := range l.inputs.Playing.All() {
		pass := &l.passes[seat]
		k.unproject(&pass.hidden, &h[outputAt], &pass.back, &headSlopes[outputAt], &l.sharedSlope, given[seat]-s.target[seat])
	}
	k.add(&headSlopes[biasAt], &l.sharedSlope, 1)
	l.backThrough(index, tableAt, &l.table, &l.sharedSlope, &l.tableSlopes)
	for seat := range l.inputs.Playing.All() {
		in, pass := &l.inputs.Seats[seat], &l.passes[seat]
		l.featureSlopes = features{}
		k.add(&l.featureSlopes[0], &l.tableSlopes[0], tableShare)
		k.add(&l.featureSlopes[1], &l.tableSlopes[1], tableShare)
		l.backThrough(index, ownAt, &pass.features, &pass.back, &l.featureSlopes)
		for i := range in.Pawns() {
			k.scatter(&pass.pawns[i], &l.featureSlopes[0], &l.ruleSlopes[0], slopes, in.Pawns()[i].Rows())
		}
		k.scatter(&pass.whole, &l.featureSlopes[1], &l.ruleSlopes[1], slopes, in.Whole.Rows())
	}
	for half, rows := range [...][]valuenet.Row{s.view.PawnRules, s.view.SeatRules} {
		for _, row := range rows {
			k.add(&slopes[row], &l.ruleSlopes[half], 1)
		}
	}
}

func (l *learner) step(rate float64) {
	const meanRate, squareRate, epsilon = 0.1, 0.002, 3e-4
	l.steps++
	settled := math.Sqrt(1 - math.Pow(1-squareRate, float64(l.steps)))
	l.kernels.adam(l.weights[:], l.slopes[:], l.means[:], l.squares[:], &adamStep{
		meanRate: meanRate, squareRate: squareRate, rate: float32(rate * settled), epsilon: epsilon, keep: float32(1 - float64(rate*weightDecay)),
	})
}
