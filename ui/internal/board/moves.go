package board

import (
	"time"

	"parcheesi/engine"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/motion"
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
func (b *Board) Animate(before, after *engine.Position, events []engine.Event, pace Pace, witness Witness) {
	m := &movement{board: b, after: *after, from: arrange(before), to: arrange(after), pace: pace, witness: witness, untold: events}
	if route, moved := RouteOf(events); moved {
		m.route = route
		b.animator.Enqueue(m.hops(before)...)
	}
	b.animator.Enqueue(m.aftermath())
}

// movement is the animation of one step of a game.
type movement struct {
	board    *Board
	after    engine.Position
	from, to [engine.PawnCount]stand
	route    Route
	pace     Pace
	witness  Witness
	untold   []engine.Event
}

func (m *movement) hops(before *engine.Position) []motion.Clip {
	b, pawn := m.board, m.route.Pawn
	count := int(m.route.To - m.route.From)
	length, height := time.Duration(m.pace)*time.Duration(min(count, unhurriedHops))/time.Duration(count), float32(0.45)
	if m.route.From == 0 {
		length, height = enterHops*time.Duration(m.pace), 1.4
	}
	// Those who stay behind close up during the first hop, and the others make room during the last.
	left := before.On(before.Square(pawn)) &^ engine.PawnsOf(pawn)
	clips := make([]motion.Clip, count)
	for i := range clips {
		reached := m.route.From + engine.Progress(i) + 1
		start, end := stand{waypoint(pawn, reached-1), 1}, stand{waypoint(pawn, reached), 1}
		var shuffling engine.PawnSet
		if i == 0 {
			start, shuffling = m.from[pawn], left
		}
		if i == count-1 {
			end = m.to[pawn]
			shuffling |= m.after.On(m.after.Square(pawn)) &^ engine.PawnsOf(pawn)
		}
		frame := func(t float32) {
			b.glide(pawn, start, end, t)
			b.pawns[pawn].lift, b.pawns[pawn].moving = height*motion.Arc(t), true
			for other := range shuffling.All() {
				b.glide(other, m.from[other], m.to[other], t)
			}
		}
		clips[i] = motion.Clip{Length: length, Frame: b.moving(frame), End: func() {
			if !b.style.Still || i == count-1 {
				frame(1)
			}
			m.touch(pawn.Seat().Square(reached))
		}}
	}
	return clips
}

// moving returns a clip's Frame, which a still board goes without.
func (b *Board) moving(frame func(float32)) func(float32) {
	if b.style.Still {
		return nil
	}
	return func(t float32) {
		frame(t)
		b.layer.Redraw()
	}
}

func (b *Board) glide(pawn engine.Pawn, from, to stand, t float32) {
	b.pawns[pawn].at, b.pawns[pawn].scale = between(from.at, to.at, t), motion.Between(from.scale, to.scale, t)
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
		m.board.sparkle(m.to[event.Pawn].at)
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
	f, from := &b.pawns[pawn], b.standOf(pawn)
	b.burst(from.at)
	f.gesture.Finish()
	f.held, f.moving, f.pose = false, true, art.Toppled
	f.flight = b.animator.Ornament(motion.Clip{
		Length: flightHops * time.Duration(m.pace),
		Frame: b.moving(func(t float32) {
			b.glide(pawn, from, m.to[pawn], motion.Smooth(t))
			f.lift = 2 * motion.Arc(t)
		}),
		End: func() {
			b.glide(pawn, from, m.to[pawn], 1)
			f.lift, f.moving, f.pose = 0, false, art.Upright
		},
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
