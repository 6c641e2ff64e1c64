// Package valuenet estimates each side's chance to win.
//
// A small net scores every seat, and a softmax makes chances of the scores, or
// of each team's sum. Its first layer adds up sparse rows: once for each pawn on
// the track, from the rules and what that pawn has around it, and once for the
// seat as a whole. The pawns' results are pooled. A dense layer follows, over the
// seat's own results and the sum of all seats'. All arithmetic is in integers, so
// every processor gives the same answer.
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

	// TableShift divides each seat's features on their way into the table's sum.
	TableShift  = 2
	hiddenShift = 10
	// scoreBits is the binary places of a score, which is a logarithm to base 2.
	scoreBits = 24
)

// The kinds of table that have a [Head] of their own.
const (
	fourHead = iota
	sixHead
	teamHead
	duelHead
	HeadCount
)

// Net is a set of weights. The vector code depends on its layout.
type Net struct {
	Rows  [RowCount][Width]int16
	Heads [HeadCount]Head
}

// Head is the layers that make a seat's score of the features.
type Head struct {
	Own, Table Matrix
	Bias       sums
	Output     sums
}

// Matrix takes features two at a time: [i][j][k] leads from feature 2i+k to unit j.
type Matrix [Width][Width][2]int16

// features is what the first layer gives: for the pooled pawns, and for the seat as a whole.
type features [2][Width]int16

type sums [Width]int32

// Evaluator applies a net. Call [Evaluator.Use] first. It is not for concurrent use.
type Evaluator struct {
	// Portable forgoes vector instructions, which changes nothing but the speed.
	Portable bool

	net  *Net
	view *View
	// rules is the sum of the rules' rows, with which every unit begins.
	rules  features
	seats  [engine.MaxSeats]features
	inputs Inputs
}

// Use has the evaluator judge positions of the view's rules, by the net as it is now.
func (e *Evaluator) Use(net *Net, view *View) {
	e.net, e.view, e.rules = net, view, features{}
	for half, rows := range [...][]Row{view.PawnRules, view.SeatRules} {
		for _, row := range rows {
			for j, weight := range &net.Rows[row] {
				e.rules[half][j] += weight
			}
		}
	}
}

// UseBuiltIn is [Evaluator.Use] with the built-in net. It costs nothing while the rules stay the same.
func (e *Evaluator) UseBuiltIn(rules engine.Rules) {
	if e.view == nil || e.view.rules != rules {
		view := KindOf(rules).View(rules)
		e.Use(view.Kind.Net(), view)
	}
}

// Kind returns the kind of the rules in use.
func (e *Evaluator) Kind() Kind { return e.view.Kind }

// Odds returns each seat's chance that its side is the next of the racing ones to
// finish, in a position between rolls. At most one side may have finished already.
func (e *Evaluator) Odds(p *engine.Position, racing engine.SeatSet) Odds {
	if placed := racing &^ p.Playing(); placed != 0 {
		var odds Odds
		for seat := range placed.All() {
			odds[seat] = Certain
		}
		return odds
	}
	e.inputs.Read(e.view, p)
	var scores [engine.MaxSeats]int64
	var sides engine.SeatSet
	for seat, score := range e.scores(racing) {
		if racing.Has(engine.Seat(seat)) {
			first := min(engine.Seat(seat), e.view.partner[seat])
			scores[first] += int64(score)
			sides |= 1 << first
		}
	}
	odds := softmax(&scores, sides)
	for seat := range sides.All() {
		odds[e.view.partner[seat]] = odds[seat]
	}
	return odds
}

func (e *Evaluator) scores(seats engine.SeatSet) (scores [engine.MaxSeats]int32) {
	head, vectors := &e.net.Heads[e.inputs.Head], hasVectors && !e.Portable
	var table features
	var shared, hidden sums
	if vectors {
		for seat := range seats.All() {
			poolVector(e.net, &e.rules, &e.inputs.Seats[seat], &e.seats[seat], &table)
		}
		denseVector(&head.Table, &table, &head.Bias, &shared)
		for seat := range seats.All() {
			denseVector(&head.Own, &e.seats[seat], &shared, &hidden)
			scores[seat] = outputVector(&hidden, &head.Output)
		}
		return scores
	}
	for seat := range seats.All() {
		pool(e.net, &e.rules, &e.inputs.Seats[seat], &e.seats[seat], &table)
	}
	dense(&head.Table, &table, &head.Bias, &shared)
	for seat := range seats.All() {
		dense(&head.Own, &e.seats[seat], &shared, &hidden)
		scores[seat] = output(&hidden, &head.Output)
	}
	return scores
}
