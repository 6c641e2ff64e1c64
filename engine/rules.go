package engine

// Rules is one way to play. Start from a [Preset] and change fields, directly
// or through [Rules.With]. Only rules that pass [Rules.Validate] make a position.
type Rules struct {
	// Base names the rules in text and picks the words on screen. It changes no move.
	Base Preset
	// Board is the base preset's own, for four seats or for six.
	Board Board
	Teams TeamRule
	// ThreeTries gives a player with nothing to move but the nest up to three rolls to enter.
	ThreeTries bool

	Dice     DiceCount
	Order    TurnOrder
	Marks    MarkRule
	Capture  CaptureRule
	Blockade BlockadeRule
	// Passing is what a bench blockade does to a pawn that would go past it.
	Passing PassingRule
	// MustEnter makes entering the only legal move whenever it is possible.
	MustEnter bool
	EnterOn   EntryRule
	// ClearEntry makes the pawn on its own entry square move, if it can, while another is in the nest.
	ClearEntry bool
	// OnePawnASquare forbids landing on one's own pawn, except on a safe square and in the goal.
	OnePawnASquare bool
	// NoRampPassing forbids passing a pawn on the ramp.
	NoRampPassing bool
	// SafePairs protects two or more of a colour on a square from capture.
	SafePairs bool
	// Mercy lets the mover spare any pawn that a move passes.
	Mercy bool

	// CaptureBonus is earned for each pawn captured, GoalBonus for each that
	// reaches the goal. Either is 0, 10 or 20.
	CaptureBonus, GoalBonus Steps
	// BonusAtOnce has a bonus moved before any die, or lost.
	BonusAtOnce bool

	Again AgainRule
	// Third is the penalty for a third roll in a row that would roll again.
	Third ThirdRule
	// CaptureAgain and GoalAgain earn another roll for a capture, and for a
	// pawn that gets home. A play earns one at most.
	CaptureAgain, GoalAgain bool
	// RollFirst has the player roll until no six comes, and only then move.
	RollFirst bool
	// BlockedEndsTurn forfeits the next roll when an opponent's blockade cost a die.
	BlockedEndsTurn bool

	// SixMoves is how far a six goes: 6, 7 or 12.
	SixMoves Steps
	// SixNeedsEmptyNest keeps a six at six steps while a pawn is in the nest.
	SixNeedsEmptyNest bool
	// SixOpensBlockade makes a six move a pawn out of a blockade if it can.
	SixOpensBlockade bool

	Bottoms BottomsRule
	// SplitPairs forbids the pawns of a blockade to meet again in the same play.
	SplitPairs bool
	// BothDice demands an order that uses as many dice as any order can.
	BothDice bool
	// HigherDie demands the higher die when only one of the two can be used.
	HigherDie bool

	// StartPawns begin on the board, the first on its entry square and the
	// others further along that arm: 0 to 3.
	StartPawns PawnTally
	// PawnsToWin must get home: 1 to 4.
	PawnsToWin PawnTally
	// PlayOn keeps the game going for second and third place.
	PlayOn bool
}

// DiceCount is how many dice are thrown at once: 1 or 2.
type DiceCount uint8

// PawnTally is a number of one player's pawns.
type PawnTally uint8

// TurnOrder is the way that the turn goes round the table.
type TurnOrder uint8

// The turn orders, named as they look on the Parcheesi board. Where
// [Board.Clockwise] holds, each looks like the other.
const (
	Clockwise        TurnOrder = iota // against the travel: Y G R B
	Counterclockwise                  // with the travel: Y B R G
)

// TeamRule is whether opposite seats are partners, who win together.
type TeamRule uint8

// The ways to be partners.
const (
	NoTeams     TeamRule = iota
	TeamFriends          // partners are one colour on the track
	TeamRivals           // on the track a partner is an opponent like any other
)

// EntryRule is the roll that enters a pawn.
type EntryRule uint8

// The rolls that enter.
const (
	EnterOnFive EntryRule = iota // on one die, or on two that add up to it
	EnterOnSix
	EnterOnOneOrSix
)

// MarkRule is what the marked squares mean.
type MarkRule uint8

// The meanings of a marked square.
const (
	MarksPlain     MarkRule = iota // nothing
	MarksShared                    // safe, and any number of pawns share it: a bench
	MarksOneColour                 // safe, and closed to other colours
	MarksTwoPawns                  // safe, and any two pawns share it
	MarksSafe                      // safe, and any number share it, in no order
)

// CaptureRule is how a pawn captures.
type CaptureRule uint8

// The ways to capture.
const (
	ByLanding CaptureRule = iota
	ByPassing             // and by landing
)

// BlockadeRule is where two pawns of one colour are a blockade, and against whom.
type BlockadeRule uint8

// The kinds of blockade.
const (
	BlockadeOnTrack  BlockadeRule = iota // against opponents
	BlockadeAnywhere                     // on ramps too, against all
	BlockadeOnBench                      // against all; it holds later arrivals
	NoBlockades
)

// PassingRule is what a bench blockade does to a pawn that would pass it.
type PassingRule uint8

// The ways of a bench blockade. Under each, a pawn that lands there is held.
const (
	PassingStops PassingRule = iota // the pawn stops on the bench
	PassingWall                     // the move is illegal
	PassingTrap                     // the pawn goes by
)

// AgainRule is the roll that earns another.
type AgainRule uint8

// The rolls that earn another.
const (
	AgainOnDouble AgainRule = iota
	AgainOnSix
	NeverAgain
)

// ThirdRule is the penalty for a third double or six in one turn.
type ThirdRule uint8

// The penalties. Under each but the first, the third roll is not played.
const (
	ThirdIsFree        ThirdRule = iota
	ThirdClearsTrack             // all the player's track pawns go back, and the player rolls on
	ThirdCostsLeader             // the pawn nearest the goal goes back, and the turn ends
	ThirdCostsLastMove           // the pawn moved last goes back, and the turn ends
	ThirdEndsTurn                // nothing goes back, and the turn ends
)

// BottomsRule is whether a double also plays the dice's undersides, once the nest is empty.
type BottomsRule uint8

// The ways to play a double.
const (
	TopsOnly BottomsRule = iota
	TopsAndBottoms
	AllFourOrNothing
)

// EntryFaces returns the faces that enter a pawn, in ascending order.
func (r Rules) EntryFaces() []Face {
	switch r.EnterOn {
	case EnterOnSix:
		return []Face{six}
	case EnterOnOneOrSix:
		return []Face{1, six}
	}
	return []Face{Face(five)}
}

// Side returns the seats that win or lose with the seat: itself, and any partner.
func (r Rules) Side(seat Seat) SeatSet {
	if r.Teams == NoTeams {
		return 1 << seat
	}
	return 1<<seat | 1<<r.Board.Opposite(seat)
}

// Allies returns the pawns that are one colour with the seat's on the track:
// its own, and under [TeamFriends] its partner's.
func (r Rules) Allies(seat Seat) PawnSet { return r.allies(seat) }

func (r *Rules) allies(seat Seat) PawnSet {
	if r.Teams != TeamFriends {
		return seat.Pawns()
	}
	return seat.Pawns() | r.Board.Opposite(seat).Pawns()
}

// alliesOn returns the pawns that are one colour with the seat's on a square.
// Off the track each colour has a square of its own.
func (r *Rules) alliesOn(square Square, seat Seat) PawnSet {
	if square.OnTrack() {
		return r.allies(seat)
	}
	return seat.Pawns()
}

// Safe reports whether the square is a marked one that protects the pawns on it.
func (r Rules) Safe(square Square) bool { return r.Marks != MarksPlain && r.Board.Marked(square) }

func (r *Rules) rollsAgain(roll Roll) bool {
	switch r.Again {
	case AgainOnDouble:
		return roll[0] == roll[1]
	case AgainOnSix:
		return roll[0] == six
	}
	return false
}

// sixWithPawnsInNest is how far a six goes while it could enter a pawn.
func (r *Rules) sixWithPawnsInNest() Steps {
	if r.SixNeedsEmptyNest {
		return Steps(six)
	}
	return r.SixMoves
}

// longestStreak is the highest count of doubles or sixes between two rolls.
func (r *Rules) longestStreak() uint8 {
	switch r.Third {
	case ThirdIsFree:
		return 0
	case ThirdClearsTrack:
		return fatalStreak
	}
	return fatalStreak - 1
}
