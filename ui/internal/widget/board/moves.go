package board

import (
	"time"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/motion"
)

// Pace is how long a hop from one square to the next takes. All else follows from it.
type Pace time.Duration

// Witness is told of things at the moment that they are seen. Its functions may be nil.
type Witness struct {
	Event func(engine.Event)
	// Hop is called as a pawn touches a square.
	Hop func()
}

const (
	// unhurriedHops is the longest move at full pace. Longer ones take no more time than this.
	unhurriedHops = 9
	enterHops     = 3
	flightHops    = 5
)

// Animate queues the clips that lead, by one roll's or move's events, from one position to the next.
// Two moves that are queued one after the other are shown as one run.
func (b *Board) Animate(before, after *engine.Position, events []engine.Event, pace Pace, witness Witness) {
	m := &movement{board: b, before: *before, after: *after, pace: pace, witness: witness, untold: events}
	route, moved := RouteOf(before.Board(), events)
	m.route = route
	b.animator.Enqueue(motion.Clip{Start: m.begin})
	if moved {
		b.animator.Enqueue(m.hops()...)
	}
	b.animator.Enqueue(m.aftermath())
}

// movement is the animation of one step of a game.
type movement struct {
	board         *Board
	before, after engine.Position
	// from and to are where the pawns stand before and after, on that layout.
	from, to [engine.MaxPawns]art.Disc
	layout   *art.Layout
	route    Route
	pace     Pace
	witness  Witness
	untold   []engine.Event
}

// aim finds where the pawns stand, and again if the board has turned.
func (m *movement) aim() {
	if b := m.board; m.layout != b.layout {
		m.layout = b.layout
		m.from, m.to = arrange(b.layout, &m.before, &Marks{}, &b.style).pawns, arrange(b.layout, &m.after, &Marks{}, &b.style).pawns
	}
}

// begin takes the pawns over.
func (m *movement) begin() {
	b := m.board
	m.aim()
	if b.style.Still {
		return
	}
	for pawn := range seated(&m.before).All() {
		if from, to := m.before.Square(pawn), m.after.Square(pawn); from != to {
			b.unsettled = append(b.unsettled, spotOf(pawn.Seat(), from), spotOf(pawn.Seat(), to))
		}
	}
}

func (m *movement) hops() []motion.Clip {
	b, pawn := m.board, m.route.Pawn
	count := int(m.route.To - m.route.From)
	length, height := time.Duration(m.pace)*time.Duration(min(count, unhurriedHops))/time.Duration(count), float32(0.45)
	if m.route.From == 0 {
		length, height = enterHops*time.Duration(m.pace), 1.4
	}
	// Those who stay behind close up during the first hop, and all others make room during the last.
	var bystanders engine.PawnSet
	for other := range seated(&m.before).All() {
		if m.before.Square(other) == m.after.Square(other) {
			bystanders |= engine.PawnsOf(other)
		}
	}
	left := bystanders & m.before.On(m.before.Square(pawn))
	clips := make([]motion.Clip, count)
	for i := range clips {
		reached, last := m.route.From+engine.Progress(i)+1, i == count-1
		var shuffling engine.PawnSet
		if i == 0 {
			shuffling = left
		}
		if last {
			shuffling |= bystanders &^ left
		}
		frame := func(t float32) {
			m.aim()
			start, end := b.waypoint(pawn, reached-1), b.waypoint(pawn, reached)
			if i == 0 {
				start = m.from[pawn]
			}
			if last {
				end = m.to[pawn]
			}
			f := &b.figures[pawn]
			f.Disc, f.lift, f.moving = between(start, end, t), height*motion.Arc(t), true
			for other := range shuffling.All() {
				b.figures[other].Disc, b.figures[other].resizing = between(m.from[other], m.to[other], t), t < 1 && m.from[other].Size != m.to[other].Size
			}
		}
		clips[i] = motion.Clip{Length: length, Frame: b.moving(frame), End: func() {
			if !b.style.Still || last {
				frame(1)
			}
			m.touch(m.before.Board().Square(pawn.Seat(), reached))
		}}
	}
	return clips
}

// touch tells the events up to the mover's arrival on a square, with the captures there.
func (m *movement) touch(square engine.Square) {
	if m.witness.Hop != nil {
		m.witness.Hop()
	}
	for len(m.untold) > 0 {
		switch event := m.untold[0]; event.Kind {
		case engine.Entered, engine.Stepped:
		case engine.Captured, engine.Spared:
			if event.From != square {
				return
			}
		default:
			return
		}
		m.tell()
	}
}

func (m *movement) tell() {
	event := m.untold[0]
	m.untold = m.untold[1:]
	switch event.Kind {
	case engine.Captured, engine.SentBack:
		m.fly(event.Pawn)
	case engine.ReachedGoal:
		m.board.sparkle(m.to[event.Pawn].Centre)
	}
	if m.witness.Event != nil {
		m.witness.Event(event)
	}
}

// fly sends a pawn back to its nest, while the mover goes on.
func (m *movement) fly(pawn engine.Pawn) {
	b := m.board
	if b.style.Still || b.animator.Skipping() {
		return
	}
	f := &b.figures[pawn]
	from := f.Disc
	b.burst(from.Centre)
	f.gesture.Finish()
	f.held, f.moving, f.pose = false, true, art.Toppled
	f.flight = b.animator.Ornament(motion.Clip{
		Length: flightHops * time.Duration(m.pace),
		Frame: b.moving(func(t float32) {
			m.aim()
			f.Disc, f.lift = between(from, m.to[pawn], motion.Smooth(t)), 2*motion.Arc(t)
		}),
		End: func() { f.Disc, f.lift, f.moving, f.pose = m.to[pawn], 0, false, art.Upright },
	})
}

// aftermath tells the remaining events, and lasts until every pawn is back in its nest.
func (m *movement) aftermath() motion.Clip {
	clip := motion.Clip{
		Start: func() {
			for len(m.untold) > 0 {
				m.tell()
			}
		},
		End: func() { m.board.SetPosition(&m.after) },
	}
	for _, event := range m.untold {
		if event.Kind == engine.Captured || event.Kind == engine.SentBack {
			clip.Length = flightHops * time.Duration(m.pace)
		}
	}
	return clip
}
