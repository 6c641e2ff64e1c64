package art

import (
	"iter"
	"math"

	"parcheesi/engine"
)

// Every board is planned and painted in the same units, from its middle. One
// is the short side of a square of the Parcheesi board for four.
const (
	fieldReach = 10.85
	frameWidth = 0.535
	boardReach = fieldReach + frameWidth
	// liner is the strip between the squares and the frame proper, which takes the edge of a [Halo].
	liner = 0.15
)

var (
	wholeBoard = around(Point{}, boardReach)
	wholeField = around(Point{}, fieldReach)
)

// boardShape is what sets one board apart from the others. Each is a star of arms, three
// columns wide: the track comes in by one, and goes out by the other, and the
// ramp lies between them. Lengths here are in rows.
type boardShape struct {
	rows int
	// column is the width of a column.
	column float64
	// mitred arms share their innermost row with their neighbours, which makes every square larger.
	mitred bool
	// firstRow is the row of square 1, counted from 0 at the end of the arm.
	firstRow int
	// spots stand in for squares, and a mitre is one spot.
	spots bool
}

var boardShapes = map[engine.Board]boardShape{
	engine.ParcheesiBoard:       {rows: 8, column: 1.9},
	engine.ParcheesiBoardForSix: {rows: 8, column: 1.7, mitred: true},
	engine.LudoBoard:            {rows: 6, column: 1, firstRow: 1},
	engine.LudoBoardForSix:      {rows: 6, column: 1, firstRow: 1},
	engine.MenschBoard:          {rows: 5, column: 1, mitred: true, spots: true},
}

// plan is a board turned one way, in the units of [fieldReach].
//
// It is worked out for an arm that points down and has its yard on the right,
// and [plan.place] carries that over to each seat.
type plan struct {
	boardShape
	board  engine.Board
	bottom engine.Seat
	arms   int
	// pitch is the length of a row, and hub the distance from the middle to the arms.
	pitch, hub float64
	// slant is how much wider an arm's sector grows on each side, for each unit outward.
	slant float64
	// hand is 1 where a yard lies counterclockwise of its arm, and else -1.
	hand float64
}

func newPlan(board engine.Board, bottom engine.Seat) plan {
	p := plan{boardShape: boardShapes[board], board: board, bottom: bottom, arms: board.Seats().Len(), hand: 1}
	if board.Clockwise() {
		p.hand = -1
	}
	p.slant = math.Tan(math.Pi / float64(p.arms))
	hub := 1.5 * p.column / p.slant
	if p.mitred {
		hub--
	}
	p.pitch = fieldReach / (hub + float64(p.rows))
	p.hub = hub * p.pitch
	return p
}

func (p *plan) allSeats() iter.Seq[engine.Seat] { return p.board.Seats().All() }

func (p *plan) sixArmed() bool { return p.arms == 6 }

// sector is the angle from one arm to the next.
func (p *plan) sector() float64 { return fullTurn / float64(p.arms) }

// armReach is half the width of an arm.
func (p *plan) armReach() float64 { return 1.5 * p.column * p.pitch }

// turn returns how far a seat's arm is turned clockwise from pointing down.
func (p *plan) turn(seat engine.Seat) float64 {
	bottomYard := -quarterTurn / 2
	if p.sixArmed() {
		bottomYard = 0
	}
	return bottomYard + p.hand*p.sector()*(0.5-float64(seat)+float64(p.bottom))
}

func (p *plan) place(seat engine.Seat, at Point) Point {
	return Point{p.hand * at.X, at.Y}.turned(p.turn(seat))
}

func (p *plan) placeAll(seat engine.Seat, shape polygon) polygon {
	return shape.mapped(func(at Point) Point { return p.place(seat, at) })
}

func (p *plan) next(seat engine.Seat) engine.Seat { return (seat + 1) % engine.Seat(p.arms) }

// The columns of an arm.
const (
	outward = -1
	middle  = 0
	inward  = 1
)

// gridPlace says where a square is: on whose arm, in which column, and in which
// row from 0 at the arm's end.
type gridPlace struct {
	arm         engine.Seat
	column, row int
}

// gridPlaceOf takes the number of a track square.
func (p *plan) gridPlaceOf(number int) gridPlace {
	perArm := p.board.TrackSquares() / p.arms
	index := (number - 1 + p.firstRow) % p.board.TrackSquares()
	arm, step := engine.Seat(index/perArm), index%perArm
	switch {
	case step < p.rows:
		return gridPlace{arm, inward, step}
	case step < perArm-1:
		return gridPlace{p.next(arm), outward, perArm - 2 - step}
	}
	return gridPlace{p.next(arm), middle, 0}
}

// cellAt returns a cell that heads along its column.
func (p *plan) cellAt(at gridPlace) Cell {
	width, far := p.column*p.pitch, fieldReach-float64(at.row)*p.pitch
	near, from, to := far-p.pitch, width/2, 1.5*width
	side := float64(at.column)
	if at.column == middle {
		side, from, to = 1, -width/2, width/2
	}
	outline := polygon{{from, near}, {to, near}, {to, far}, {from, far}}
	if p.mitred && !p.spots && at.column != middle && at.row == p.rows-1 {
		outline[1].X = near * p.slant
		// A piece as long as the row touches the mitre before it touches either end of it.
		to = (near+far)/2*p.slant - p.pitch/2*(length(1, p.slant)-1)
	}
	c := Cell{
		Centre: p.place(at.arm, Point{side * (from + to) / 2, (near + far) / 2}), Along: p.pitch, Across: to - from, Angle: p.turn(at.arm),
		outline: p.placeAll(at.arm, outline.mapped(func(q Point) Point { return Point{side * q.X, q.Y} })),
	}
	// In the innermost row it is the end by the ramp, which a mitre does not cut off.
	c.aside = p.place(at.arm, Point{side * float64(1-(p.rows-at.row)%2*2), 0})
	if at.column == outward {
		c.Angle += math.Pi
	}
	if p.spots {
		const spotShare = 0.86
		c.Round, c.Along, c.Across = true, spotShare*c.Along, spotShare*c.Along
	}
	c.Heading = c.Angle
	return c
}

// cell returns a square, a seat's part of the goal or its yard.
func (p *plan) cell(seat engine.Seat, square engine.Square) Cell {
	switch {
	case square.OnTrack():
		c, next := p.cellAt(p.gridPlaceOf(square.Track())), p.cellAt(p.gridPlaceOf(square.Track()+1))
		c.Heading = next.Centre.minus(c.Centre).bearing()
		return c
	case square.Ramp() > 0:
		return p.cellAt(gridPlace{seat, middle, square.Ramp()})
	case square == engine.Goal:
		// The largest disc in the triangle.
		radius := p.hub / (1 + length(1, p.slant)/p.slant)
		return p.roomCell(seat, Disc{p.place(seat, Point{0, p.hub - radius}), 2 * radius}, p.wedge(seat))
	}
	return p.roomCell(seat, p.yard(seat).Nest, p.yardOutline(seat))
}

func (p *plan) roomCell(seat engine.Seat, room Disc, outline polygon) Cell {
	return Cell{Centre: room.Centre, Along: room.Size, Across: room.Size, Angle: p.turn(seat), Heading: p.turn(seat), outline: outline}
}

// wedge returns a seat's triangle of the goal.
func (p *plan) wedge(seat engine.Seat) polygon {
	return p.placeAll(seat, polygon{{}, {p.hub * p.slant, p.hub}, {-p.hub * p.slant, p.hub}})
}

func (p *plan) goalOutline() (outline polygon) {
	for seat := range p.allSeats() {
		outline = append(outline, p.wedge(seat)[1])
	}
	return outline
}

// largestPawn is the size at which pawns touch, when they stand at opposite ends of one square and the next.
func (p *plan) largestPawn() float64 { return p.pitch * (1 + p.column*p.column) / (2 * p.column) }

// goalPlaces puts three along the base of a wedge and one above, clear of a pawn on the last square of the ramp.
func (p *plan) goalPlaces(seat engine.Seat) (places [engine.PawnsPerSeat]Disc) {
	base := p.hub - (p.largestPawn()-p.pitch)/2
	size := base * p.slant / (1 + p.slant/2 + length(1, p.slant)/2)
	for i, at := range [...]Point{{-1, 0}, {1, 0}, {0, 0}, {0, -1}} {
		places[i] = Disc{p.place(seat, Point{at.X * size, base + (at.Y-0.5)*size}), size}
	}
	return places
}

// rim returns the outline of the arms and the yards together.
func (p *plan) rim() (outline polygon) {
	for seat := range p.allSeats() {
		outline = append(outline, p.placeAll(seat, polygon{{-p.armReach(), fieldReach}, {p.armReach(), fieldReach}})...)
	}
	return outline
}
