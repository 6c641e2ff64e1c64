package engine

import (
	"cmp"
	"slices"
)

// candidate is a move that sample may follow.
type candidate struct {
	gain   int
	hash   uint64
	parent nodeIndex
	move   Move
}

// sample lists some ends of a play that has too many, by a beam search: after
// each move it keeps the positions that have gained most. A move spares either
// nobody or everybody.
func (l *Plays) sample(root Position, limit int) {
	// A play has up to some thirty moves, and a position about as many to choose from.
	const workPerPosition = 1024
	width := 1 + limit/workPerPosition
	l.restart(&root)
	var candidates []candidate
	for first := 0; first < len(l.nodes); {
		candidates = candidates[:0]
		for ; first < len(l.nodes); first++ {
			candidates = l.appendCandidates(candidates, nodeIndex(first))
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Or(b.gain-a.gain, cmp.Compare(a.hash, b.hash)) })
		candidates = slices.CompactFunc(candidates, func(a, b candidate) bool { return a.hash == b.hash })
		for _, c := range candidates[:min(width, len(candidates))] {
			l.extend(c.parent, c.move, noLimit)
		}
	}
}

// appendCandidates adds the moves from a node, or notes it as an end.
func (l *Plays) appendCandidates(candidates []candidate, at nodeIndex) []candidate {
	from := &l.nodes[at].position
	if !from.Moving() {
		l.ends = append(l.ends, at)
	}
	for rest := from.play.legal &^ from.twinMoves(); rest != 0; rest &= rest - 1 {
		move := rest.first(from.owner)
		for _, spare := range slices.Compact([]PawnSet{0, from.Sparable(move)}) {
			move.Spare = spare
			next := *from
			next.PlayUnchecked(move)
			candidates = append(candidates, candidate{next.ground(from.turn), next.Hash(), at, move})
		}
	}
	return candidates
}

// ground returns the steps that the seat's side has made or has in hand, less the others'.
func (p *Position) ground(seat Seat) int {
	ground, side := 0, p.rules.Side(seat)
	for pawn := range p.seats.Pawns().All() {
		if side.Has(pawn.Seat()) {
			ground += int(p.Progress(pawn))
		} else {
			ground -= int(p.Progress(pawn))
		}
	}
	for _, steps := range p.Hand() {
		ground += int(steps)
	}
	return ground
}
