// Package valuenet estimates each seat's chance to win.
//
// One small net scores every seat in turn, and a softmax makes chances of the
// scores. Its first layer adds up sparse rows: once for each pawn on the track,
// from what that pawn has around it, and once for the seat as a whole. The
// pawns' results are pooled, and a dense layer follows. All arithmetic is in
// integers, so every processor gives the same answer.
package valuenet

import "parcheesi/engine"

// Width is the number of units in each layer.
const Width = 32

// What 1.0 is in each kind of weight.
const (
	RowScale    = 1 << 10
	DenseScale  = 1 << 12
	BiasScale   = RowScale * DenseScale
	OutputScale = 1 << 12

	hiddenShift = 10
	// scoreBits is the binary places of a score, which is a logarithm to base 2.
	scoreBits = 24
)

// Net is a set of weights. The vector code depends on its layout.
type Net struct {
	// Dense takes the pooled pawns and then the seat's own units, two at a time:
	// Dense[i][j][k] leads from unit 2i+k to unit j.
	Dense  [Width][Width][2]int16
	Bias   [Width]int32
	Output [Width]int32
	Rows   [RowCount][Width]int16
}

// Evaluator applies a net. It is not for concurrent use.
type Evaluator struct {
	Net *Net
	// Portable forgoes vector instructions, which changes nothing but the speed.
	Portable bool
	inputs   Inputs
}

// Odds returns each seat's chance to be the next of the racing seats to finish,
// in a position between rolls. At most one of them may have finished already.
func (e *Evaluator) Odds(p *engine.Position, racing engine.SeatSet) Odds {
	if placed := racing &^ p.Playing(); placed != 0 {
		var odds Odds
		for seat := range placed.All() {
			odds[seat] = Certain
		}
		return odds
	}
	if rules := p.Rules(); rules.Board != engine.ParcheesiBoard || rules.Teams != engine.NoTeams {
		return byDistance(p, racing)
	}
	e.inputs.Read(p)
	var scores [engine.MaxSeats]int32
	for seat := range racing.All() {
		if hasVectors && !e.Portable {
			scores[seat] = scoreVector(e.Net, &e.inputs.Seats[seat])
		} else {
			scores[seat] = e.Net.score(&e.inputs.Seats[seat])
		}
	}
	return softmax(&scores, racing)
}

func (n *Net) score(in *SeatInputs) int32 {
	var units [2][Width]int16
	for i := range in.count {
		n.addUnit(&units[0], &in.pawns[i])
	}
	n.addUnit(&units[1], &in.Whole)
	hidden := n.Bias
	for i := range n.Dense {
		half, at := &units[i/(Width/2)], 2*i%Width
		a, b := int32(half[at]), int32(half[at+1])
		if a|b == 0 {
			continue
		}
		for j := range hidden {
			hidden[j] += a*int32(n.Dense[i][j][0]) + b*int32(n.Dense[i][j][1])
		}
	}
	var score int32
	for j, sum := range hidden {
		score += max(sum, 0) >> hiddenShift * n.Output[j]
	}
	return score
}

func (n *Net) addUnit(pool *[Width]int16, unit *Unit) {
	// Eight sums at a time stay in registers.
	for j := 0; j < Width; j += 8 {
		var a, b, c, d, e, f, g, h int16
		for _, row := range unit.Rows() {
			w := (*[8]int16)(n.Rows[row][j:])
			a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
		}
		for k, sum := range [...]int16{a, b, c, d, e, f, g, h} {
			pool[j+k] += max(sum, 0)
		}
	}
}

// byDistance judges the tables that no net knows by the ground that each side has covered.
func byDistance(p *engine.Position, racing engine.SeatSet) Odds {
	var scores [engine.MaxSeats]int32
	side := p.Rules().Side
	for seat := range racing.All() {
		for pawn := range side(seat).Pawns().All() {
			scores[seat] += int32(int(p.Progress(pawn))+10*flag(p.Progress(pawn) > 0)) * (1 << scoreBits / 40)
		}
	}
	odds := softmax(&scores, racing)
	for seat := range odds {
		odds[seat] *= Chance(side(engine.Yellow).Len())
	}
	return odds
}
