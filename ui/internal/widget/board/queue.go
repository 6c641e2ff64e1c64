package board

import (
	"cmp"
	"slices"

	"parcheesi/engine"
)

// queue is what there is to know of a crowded square of the track.
type queue struct {
	square engine.Square
	// pawns are in the order of their arrival. The first free of them can move, and the rest are held.
	pawns []engine.Pawn
	free  int
	// holds has one for each colour or team that holds a pawn, in the order in which their pairs formed.
	holds []hold
}

// hold is one colour's or team's grip on the pawns that came after its first two.
type hold struct {
	// pair is those two, as indexes of the queue.
	pair [2]int
	// others are those of the colour that came later, and hold the pawns behind them too.
	others []int
	// mustLeave says, for each pawn of the queue, how many of the holders ahead of it must go before they let it go.
	mustLeave []int
}

// throng is the number of pawns from which they are too small to tell apart on their square.
const throng = 5

func hasQueues(rules engine.Rules) bool { return rules.Blockade == engine.BlockadeOnBench }

func (q queue) equal(other queue) bool {
	return q.square == other.square && slices.Equal(q.pawns, other.pawns)
}

// queuesOf returns the benches that hold a pawn or are thronged, those with most pawns held first.
func queuesOf(p *engine.Position) []queue {
	if !hasQueues(p.Rules()) {
		return nil
	}
	var queues []queue
	held := p.Held()
	for square := range p.Board().Squares() {
		if on := p.On(square); p.Board().Marked(square) && (on&held != 0 || on.Len() >= throng) {
			queues = append(queues, queueOn(p, square))
		}
	}
	slices.SortStableFunc(queues, func(a, b queue) int {
		return cmp.Or(cmp.Compare(b.held(), a.held()), cmp.Compare(len(b.pawns), len(a.pawns)))
	})
	return queues
}

func queueOn(p *engine.Position, square engine.Square) queue {
	q := queue{square: square, pawns: companyOf(p, Spot{Square: square})}
	for i, pawn := range q.pawns {
		holders := p.Holders(pawn)
		if len(holders) == 0 {
			q.free++
		}
		for _, ahead := range holders {
			q.holdOf(ahead).mustLeave[i] = ahead.Len() - 1
		}
	}
	return q
}

// holdOf returns the hold that some pawns belong to, and adds it if it is new.
func (q *queue) holdOf(holders engine.PawnSet) *hold {
	var places []int
	for i, pawn := range q.pawns {
		if holders.Has(pawn) {
			places = append(places, i)
		}
	}
	pair := [2]int(places)
	at := slices.IndexFunc(q.holds, func(h hold) bool { return h.pair == pair })
	if at < 0 {
		at, q.holds = len(q.holds), append(q.holds, hold{pair: pair, mustLeave: make([]int, len(q.pawns))})
	}
	q.holds[at].others = places[len(pair):]
	return &q.holds[at]
}

func (q *queue) held() int { return len(q.pawns) - q.free }

// nextFreed returns how many pawns go free when one of the first pair leaves. They are the first that are held.
func (q *queue) nextFreed() int {
	freed := 0
	for i := q.free; i < len(q.pawns); i++ {
		total := 0
		for _, h := range q.holds {
			total += h.mustLeave[i]
		}
		if total == 1 {
			freed++
		}
	}
	return freed
}
