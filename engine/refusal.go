package engine

import "math/bits"

// Reason is why a roll or a move is illegal.
type Reason uint8

// The reasons.
const (
	GameIsOver Reason = iota + 1
	MustRoll
	MustMove
	WrongDice
	NotYourPawn
	NoSuchDie
	AlreadyInGoal
	NeedsFive
	Overshoots      // with Square, the goal
	EntryBlocked    // with Square and By
	HeldByBlockade  // with Square and By
	Blocked         // with Square and By
	SafeSquareTaken // with Square and By
	PairRejoins     // with Square
	BonusComesFirst
	MustEnter        // with Square, the entry
	MustOpenBlockade // with Square
	MustUseBothDice
	MustUseHigherDie
	AllOrNothing
	CannotSpare
)

var reasonTexts = [...]string{
	GameIsOver:       "the game is over",
	MustRoll:         "the dice must be rolled first",
	MustMove:         "the last roll is still to be played",
	WrongDice:        "that is the wrong number of dice for these rules",
	NotYourPawn:      "that pawn is another player's",
	NoSuchDie:        "no die or bonus of that length is in hand",
	AlreadyInGoal:    "the pawn is already in the goal",
	NeedsFive:        "a pawn needs a five to enter",
	EntryBlocked:     "a blockade stands on the entry square",
	HeldByBlockade:   "the pawn is held by a blockade",
	Overshoots:       "the goal takes an exact count",
	Blocked:          "a blockade is in the way",
	SafeSquareTaken:  "the safe square has no room",
	PairRejoins:      "a blockade may not move on as a pair",
	BonusComesFirst:  "the bonus must be moved first",
	MustEnter:        "a five must enter a pawn",
	MustOpenBlockade: "a six must open the blockade",
	MustUseBothDice:  "both dice must be used",
	MustUseHigherDie: "the higher die must be used",
	AllOrNothing:     "a double is played whole or not at all",
	CannotSpare:      "only a pawn that the move passes can be spared, under mercy",
}

// String gives the reason in plain English.
func (r Reason) String() string {
	if int(r) >= len(reasonTexts) {
		return ""
	}
	return reasonTexts[r]
}

// Refusal is the error of an illegal roll or move. Its zero value refuses nothing.
type Refusal struct {
	Reason Reason
	// Square is where the cause stands and By is its colour, for the reasons that say so.
	Square Square
	By     Seat
}

func (r Refusal) Error() string { return r.Reason.String() }

// Check returns why the move is illegal, or the zero Refusal if it is legal.
func (p *Position) Check(move Move) Refusal {
	switch {
	case p.over:
		return Refusal{Reason: GameIsOver}
	case !p.Moving():
		return Refusal{Reason: MustRoll}
	case move.Pawn.Seat() != p.turn:
		return Refusal{Reason: NotYourPawn}
	case !move.Steps.slotted():
		return Refusal{Reason: NoSuchDie}
	case p.play.legal&move.bit() == 0:
		return p.explain(move)
	case move.Spare&^p.Sparable(move) != 0:
		return Refusal{Reason: CannotSpare}
	}
	return Refusal{}
}

// explain finds the stage of the move generator that left out a move of the mover's.
func (p *Position) explain(move Move) Refusal {
	var t terrain
	p.survey(&t)
	possible := p.possible(&t)
	if possible&move.bit() == 0 {
		return p.explainImpossible(&t, move)
	}
	offered, reason := p.obliged(possible)
	if offered&move.bit() != 0 {
		_, reason = p.farsighted(offered)
	}
	switch reason {
	case MustEnter:
		return Refusal{Reason: reason, Square: p.turn.Entry(), By: p.turn}
	case MustOpenBlockade:
		opening := offered & p.movesOf(p.blockadesOf(p.turn))
		return Refusal{Reason: reason, Square: p.Square(opening.first(p.turn).Pawn), By: p.turn}
	}
	return Refusal{Reason: reason}
}

func (p *Position) explainImpossible(t *terrain, move Move) Refusal {
	from := p.Progress(move.Pawn)
	to := from + Progress(move.Steps)
	at := func(reason Reason, progress Progress) Refusal {
		square := p.turn.Square(progress)
		return Refusal{Reason: reason, Square: square, By: p.blocker(square)}
	}
	switch {
	case from == AtGoal:
		return Refusal{Reason: AlreadyInGoal}
	case from == 0 && (move.Steps != EntrySteps || p.play.hand.entryCost() == 0):
		return Refusal{Reason: NeedsFive}
	case from == 0:
		return at(EntryBlocked, AtEntry)
	case p.Held().Has(move.Pawn):
		return Refusal{Reason: HeldByBlockade, Square: p.Square(move.Pawn), By: p.holders(move.Pawn).first().Seat()}
	case p.play.hand.count(move.Steps) == 0:
		return Refusal{Reason: NoSuchDie}
	}
	switch reason := t.obstacle(from, to); reason {
	case Overshoots:
		return at(reason, AtGoal)
	case Blocked:
		return at(reason, t.firstWall(from, to))
	case SafeSquareTaken:
		return at(reason, to)
	}
	return at(PairRejoins, to)
}

// firstWall returns the nearest blockade on a move that is Blocked.
func (t *terrain) firstWall(from, to Progress) Progress {
	if walls := (t.noPass | t.walls) & laneUpTo(to) &^ laneUpTo(from); walls != 0 {
		return walls.first()
	}
	return AtRampHead + 1 + Progress(bits.TrailingZeros8(t.rampWalls&rampBetween(from, to)))
}

// whyLost returns the most telling reason why no pawn can take a die or bonus.
func (p *Position) whyLost(steps Steps) Refusal {
	best := Refusal{Reason: NoSuchDie}
	for pawn := range p.turn.Pawns().All() {
		move := Move{Pawn: pawn, Steps: steps}
		if p.Square(pawn) == Nest && !steps.Bonus() {
			move.Steps = EntrySteps
		}
		refusal := p.explain(move)
		// The reasons are declared from the commonplace to the particular.
		if refusal.Reason > best.Reason && (refusal.Reason != NeedsFive || !steps.Bonus()) {
			best = refusal
		}
	}
	return best
}
