package engine

import (
	"math"
	"slices"
)

// Plays lists the distinct positions in which a play can end. Its zero value
// is ready, and it keeps its memory from one List to the next, so a search that
// holds one for each depth does not allocate. It is not for concurrent use.
type Plays struct {
	nodes []playNode
	ends  []nodeIndex
	// seen is an open-addressed set of nodes, built only once they are too many to scan.
	seen []nodeIndex
}

type nodeIndex int32

// playNode is a position on the way, and the move that first led to it.
type playNode struct {
	position Position
	sketch   uint64
	parent   nodeIndex
	move     Move
}

// scanLimit is the number of nodes up to which a scan beats a hash table.
const scanLimit = 32

// PlayLimit is a limit for [Plays.List] that keeps it within some 40 MB and a
// tenth of a second. It takes house rules to get near it.
const PlayLimit = 150_000

const noLimit = math.MaxInt32

// List lists the ends of the play that p is in. A position that waits for no
// move is its own only end. Ends that differ only in which of like pawns stands
// where count as one, and come with one of their shortest ways.
//
// If the ends and the positions on the way to them number more than limit, List
// reports false. It then holds a sample of the ends, at least one, that favours
// those which gain the most ground. Its time and memory grow with limit alone.
func (l *Plays) List(p *Position, limit int) (complete bool) {
	l.restart(p)
	for at := nodeIndex(0); int(at) < len(l.nodes); at++ {
		from := &l.nodes[at].position
		if !from.Moving() {
			l.ends = append(l.ends, at)
			continue
		}
		for rest := from.play.legal &^ from.twinMoves(); rest != 0; rest &= rest - 1 {
			move := rest.first(from.owner)
			sparable := from.Sparable(move)
			for {
				l.extend(at, move, limit)
				if len(l.nodes) > limit {
					l.sample(l.nodes[0].position, limit)
					return false
				}
				if move.Spare = from.nextSpare(move.Spare, sparable); move.Spare == 0 {
					break
				}
			}
		}
	}
	return true
}

func (l *Plays) restart(p *Position) {
	l.nodes = append(l.nodes[:0], playNode{position: *p, parent: -1})
	l.ends, l.seen = l.ends[:0], l.seen[:0]
}

// nextSpare counts through the sets of pawns to spare, and returns to none after
// the last. Of like pawns on one square only their number matters.
func (p *Position) nextSpare(spare, sparable PawnSet) PawnSet {
	for sparable != 0 {
		pawn := sparable.first()
		like := p.On(p.Square(pawn)) & pawn.Seat().Pawns()
		if left := like &^ spare; left != 0 {
			return spare | left.first().bit()
		}
		spare, sparable = spare&^like, sparable&^like
	}
	return 0
}

// OnlyEnd returns the moves of a play that can end in only one way. It answers
// within a millisecond or so, and takes a play too wide for that to have a choice.
func (p *Position) OnlyEnd() (moves []Move, forced bool) {
	const limit = 1000
	var plays Plays
	if !plays.List(p, limit) || plays.Len() > 1 {
		return nil, false
	}
	return plays.Moves(0), true
}

// Len returns the number of ends, which is at least one after List.
func (l *Plays) Len() int { return len(l.ends) }

// End returns end i. The pointer is good until the next List.
func (l *Plays) End(i int) *Position { return &l.nodes[l.ends[i]].position }

// Moves returns the moves that lead to end i.
func (l *Plays) Moves(i int) []Move {
	var moves []Move
	for at := l.ends[i]; at > 0; at = l.nodes[at].parent {
		moves = append(moves, l.nodes[at].move)
	}
	slices.Reverse(moves)
	return moves
}

// twinMoves returns the moves of pawns that an earlier pawn can stand in for.
func (p *Position) twinMoves() moveBits {
	var twins uint8
	for i := 1; i < PawnsPerSeat; i++ {
		for j := range i {
			a, b := p.owner.Pawn(i), p.owner.Pawn(j)
			if p.Square(a) == p.Square(b) && p.Rank(a) == p.Rank(b) && p.play.pairs[i] == p.play.pairs[j] {
				twins |= 1 << i
			}
		}
	}
	return ofPawns(twins)
}

// extend adds the position after a move, unless it is known.
func (l *Plays) extend(parent nodeIndex, move Move, limit int) {
	at := len(l.nodes)
	if at == cap(l.nodes) {
		// append alone would copy a wide double five times over
		l.nodes = slices.Grow(l.nodes, min(2*at, limit-at)+1)
	}
	l.nodes = append(l.nodes, l.nodes[parent])
	node := &l.nodes[at]
	node.position.PlayUnchecked(move)
	node.sketch, node.parent, node.move = node.position.sketch(), parent, move
	if l.repeats(nodeIndex(at)) {
		l.nodes = l.nodes[:at]
	}
}

// repeats reports whether an earlier node is the same as the newest, and otherwise notes it.
func (l *Plays) repeats(newest nodeIndex) bool {
	sketch, p := l.nodes[newest].sketch, &l.nodes[newest].position
	same := func(at nodeIndex) bool {
		other := &l.nodes[at]
		return other.sketch == sketch && (other.position == *p || other.position.key() == p.key())
	}
	if newest <= scanLimit {
		for at := nodeIndex(1); at < newest; at++ {
			if same(at) {
				return true
			}
		}
		return false
	}
	if 2*int(newest) > len(l.seen) {
		l.rehash(newest)
	}
	mask := uint64(len(l.seen) - 1)
	i := sketch & mask
	for ; l.seen[i] != 0; i = (i + 1) & mask {
		if same(l.seen[i]) {
			return true
		}
	}
	l.seen[i] = newest
	return false
}

// rehash grows the set and fills it with the nodes before the newest. The root,
// which no move leads back to, is left out, so that 0 can mean an empty place.
func (l *Plays) rehash(newest nodeIndex) {
	size := max(8*scanLimit, 4*len(l.seen))
	l.seen = slices.Grow(l.seen[:0], size)[:size]
	clear(l.seen)
	mask := uint64(size - 1)
	for at := nodeIndex(1); at < newest; at++ {
		i := l.nodes[at].sketch & mask
		for l.seen[i] != 0 {
			i = (i + 1) & mask
		}
		l.seen[i] = at
	}
}
