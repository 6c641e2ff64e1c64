package valuenet

import (
	"slices"

	"parcheesi/engine"
)

// View is a set of rules and its board, in the tables that [Inputs.Read] needs.
// It takes the meaning of the rules from the engine, and never changes.
type View struct {
	Kind Kind
	// PawnRules and SeatRules are the inputs that tell every unit of that kind the rules.
	PawnRules, SeatRules []Row

	rules   engine.Rules
	tactics engine.Tactics
	*layout
	// These are the squares on which one pawn is safe, and those on which a pair does each thing.
	safe, safePairs, blockades, barsOpponents, barsOwner lane
	// reach is indexed by whether a pawn is in the nest.
	reach      [2]reachTable
	entryRolls engine.RollSet
	// entryTakes is indexed by how a pawn stands on an opponent's entry square.
	entryTakes [stances]bool
	// fullHead is the head of the net that judges a full table.
	fullHead int
	// spare is the pawns that a seat need not bring home.
	spare int
	// partner is each seat's partner, and ally that partner if they are one colour on the track. Otherwise they are the seat.
	partner, ally [engine.MaxSeats]engine.Seat
}

// View returns valid rules as the kind's net sees them.
func (k Kind) View(rules engine.Rules) *View {
	v := &View{
		Kind: k, rules: rules, tactics: rules.Tactics(), layout: &layouts[rules.Board], entryRolls: rules.EntryRolls(),
		spare: engine.PawnsPerSeat - int(rules.PawnsToWin),
	}
	v.reach[0].fill(v.tactics.ReachWithEmptyNest[:])
	v.reach[1].fill(v.tactics.Reach[:])
	lone, shared := v.tactics.EntryTakesLone, v.tactics.EntryTakesShared
	v.entryTakes = [...]bool{exposed: lone, sheltered: lone, paired: v.tactics.EntryTakesPair, sharingFirst: shared, sharingLater: shared}
	for square := range rules.Board.Squares() {
		v.learnSquare(square)
	}
	for seat := range rules.Board.Seats().All() {
		v.partner[seat], v.ally[seat] = seat, seat
		for partner := range (rules.Side(seat) &^ engine.SeatsOf(seat)).All() {
			v.partner[seat] = partner
			if rules.Allies(seat)&partner.Pawns() != 0 {
				v.ally[seat] = partner
			}
		}
	}
	switch {
	case rules.Teams != engine.NoTeams:
		v.fullHead = teamHead
	case v.seats > 4:
		v.fullHead = sixHead
	}
	v.readSwitches()
	return v
}

func (v *View) learnSquare(square engine.Square) {
	pair := v.tactics.Plain
	if v.rules.Board.Marked(square) {
		pair = v.tactics.Marked
	}
	add := func(set *lane, holds bool) {
		if holds {
			*set = set.or(v.squares[square])
		}
	}
	add(&v.safe, v.rules.Safe(square))
	add(&v.safePairs, pair.Safe)
	add(&v.blockades, pair.Blockade)
	add(&v.barsOpponents, pair.BarsOpponents)
	add(&v.barsOwner, pair.BarsOwner)
}

// readSwitches gives a row to each switch that differs from the home preset of the rules' net.
// Rows follow the order of the switches, so one added at the end leaves the nets as they are.
func (v *View) readSwitches() {
	home, first := v.Kind.Home().Rules(), 0
	for _, s := range engine.AllSwitches() {
		if value := v.rules.Value(s); value != home.Value(s) {
			at := first + slices.Index(s.Values(), value)
			v.PawnRules, v.SeatRules = append(v.PawnRules, Row(rowPawnRule+at)), append(v.SeatRules, Row(rowSeatRule+at))
		}
		first += len(s.Values())
	}
}

// layout is a board in the net's terms. Places are measured on the Parcheesi
// board for four, and every other board is scaled to that.
type layout struct {
	seats, arm, track, head, end int
	// squares has each track square as the table sees it, and steps as a seat does, by progress.
	squares, steps [256]lane
	// way is the squares that a seat visits.
	way lane
	// places, by progress, grow evenly from the nest to the goal.
	places [256]uint8
	// boardRows is where the board's own rows begin, in the blocks that have some for each board.
	boardRows int
	posts     [256]post // by progress
	// passed has, by the arms to another seat and by progress, how many squares of that
	// seat's way lie behind the square. It is 0 for a square that the other never visits.
	passed [engine.MaxSeats][256]uint8
	// codes has the progress and the square of a [pawnCode], by seat and square.
	codes [engine.MaxSeats][256]pawnCode
}

// post is what follows from a pawn's progress on the track alone. Its rows are those of the place with the
// same surroundings. To find that on a board for six, the arms before firstNest are left out.
type post struct {
	place, nest, stage Row
	// firstNest is the arms to the first of the three nests that the pawn heeds, and entryOf to the seat that enters here, or 0.
	firstNest, entryOf uint8
}

var layouts = func() (all [boards]layout) {
	for _, board := range engine.Boards() {
		all[board].lay(board)
	}
	return all
}()

func (l *layout) lay(board engine.Board) {
	l.seats, l.track, l.head, l.end = board.Seats().Len(), board.TrackSquares(), int(board.RampHead()), int(board.End())
	l.arm, l.boardRows = l.track/l.seats, int(board)*longestWay
	for n := range l.track {
		l.squares[engine.TrackSquare(n+1)] = laneAt((n + 1 - board.Entry(engine.Yellow).Track() + l.track) % l.track)
	}
	scaled := func(progress, head int) uint8 { return uint8(1 + (progress-1)*(trackPlaces-1)/(head-1)) }
	extraArms := l.seats - 4
	for progress := 1; progress <= l.head; progress++ {
		skip := min((progress-1)/(2*l.arm), extraArms)
		l.steps[progress], l.way = laneAt(progress-1), l.way.or(laneAt(progress-1))
		l.places[progress] = scaled(progress, l.head)
		spot := Row(scaled(progress-skip*l.arm, l.head-extraArms*l.arm) - 1)
		l.posts[progress] = post{
			place: rowPlace + spot*stances, nest: rowFoeNest + spot*nestSizes*2,
			stage: Row(l.places[progress]-1) / (trackPlaces / stages), firstNest: uint8(1 + skip),
		}
		for arms := 1; arms < l.seats; arms++ {
			if passed := (progress - 1 - arms*l.arm + l.track) % l.track; passed == 0 {
				l.posts[progress].entryOf = uint8(arms)
			} else if passed < l.head {
				l.passed[arms][progress] = uint8(passed)
			}
		}
	}
	for seat := range board.Seats().All() {
		for square := range board.Squares() {
			l.codes[seat][square] = pawnCode(board.Progress(seat, square))<<progressShift | pawnCode(square)<<squareShift
		}
	}
	for progress := l.head + 1; progress <= l.end; progress++ {
		l.places[progress] = uint8(goal - (l.end - progress))
	}
}

// seenBy returns a lane of the table's as the seat sees it.
func (l *layout) seenBy(seat engine.Seat, squares lane) lane {
	shift := uint(int(seat) * l.arm)
	return squares.down(shift).or(squares.up(uint(l.track) - shift)).and(l.way)
}

// seatAfter returns the seat so many arms further on.
func (l *layout) seatAfter(seat engine.Seat, arms int) engine.Seat {
	next := int(seat) + arms
	return engine.Seat(next - l.seats*flag(next >= l.seats))
}
