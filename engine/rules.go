package engine

// Rules is one way to play. Start from a [Preset] and change fields, directly
// or through [Rules.With]. Only rules that pass [Rules.Validate] make a position.
type Rules struct {
	// Base names the rules in text and picks the words on screen. It changes no move.
	Base Preset

	Dice     DiceCount
	Order    TurnOrder
	Marks    MarkRule
	Capture  CaptureRule
	Blockade BlockadeRule
	// Passing is what a bench blockade does to a pawn that would go past it.
	Passing PassingRule
	// MustEnter makes entering the only legal move whenever it is possible.
	MustEnter bool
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

	// StartPawns begin on the board, on their colour's entry square and the two
	// marked squares after it: 0 to 3.
	StartPawns PawnTally
	// PawnsToWin must reach the goal: 1 to 4.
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

// The turn orders.
const (
	Clockwise        TurnOrder = iota // Y G R B
	Counterclockwise                  // Y B R G
)

// MarkRule is what the twelve marked squares mean.
type MarkRule uint8

// The meanings of a marked square.
const (
	MarksPlain     MarkRule = iota // nothing
	MarksShared                    // safe, and any number of pawns share it: a bench
	MarksOneColour                 // safe, and closed to other colours
	MarksTwoPawns                  // safe, and any two pawns share it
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
)

// BottomsRule is whether a double also plays the dice's undersides, once the nest is empty.
type BottomsRule uint8

// The ways to play a double.
const (
	TopsOnly BottomsRule = iota
	TopsAndBottoms
	AllFourOrNothing
)

// queues reports whether the order of arrival on a marked square is kept.
func (r *Rules) queues() bool { return r.Marks == MarksShared || r.Marks == MarksTwoPawns }

func (r *Rules) rollsAgain(roll Roll) bool {
	switch r.Again {
	case AgainOnDouble:
		return roll[0] == roll[1]
	case AgainOnSix:
		return roll[0] == six
	}
	return false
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
