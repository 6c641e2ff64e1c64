package engine

import "slices"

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
	DoesNotEnter
	Overshoots      // with Square, the last of the way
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
	OwnPawnThere     // with Square and By, the mover's colour or its partner
	CannotPassOnRamp // with Square
	MustClearEntry   // with Square, the entry
)

var reasonTexts = [...]string{
	GameIsOver:       "the game is over",
	MustRoll:         "the dice must be rolled first",
	MustMove:         "the last roll is still to be played",
	WrongDice:        "that is the wrong number of dice for these rules",
	NotYourPawn:      "that pawn is another player's",
	NoSuchDie:        "no die or bonus of that length is in hand",
	AlreadyInGoal:    "the pawn is already home",
	DoesNotEnter:     "that roll does not enter a pawn",
	EntryBlocked:     "a blockade stands on the entry square",
	HeldByBlockade:   "the pawn is held by a blockade",
	Overshoots:       "the end of the way takes an exact count",
	Blocked:          "a blockade is in the way",
	SafeSquareTaken:  "the safe square has no room",
	PairRejoins:      "a blockade may not move on as a pair",
	BonusComesFirst:  "the bonus must be moved first",
	MustEnter:        "the roll must enter a pawn",
	MustOpenBlockade: "a six must open the blockade",
	MustUseBothDice:  "both dice must be used",
	MustUseHigherDie: "the higher die must be used",
	AllOrNothing:     "a double is played whole or not at all",
	CannotSpare:      "only a pawn that the move passes can be spared, under mercy",
	OwnPawnThere:     "a pawn of the same side is on that square",
	CannotPassOnRamp: "no pawn may be passed on the ramp",
	MustClearEntry:   "the pawn on the entry square must move",
}

// byInterest lists the reasons for which a die can be lost, from the
// commonplace to the particular. Of several pawns' reasons, the latest is told.
var byInterest = []Reason{
	NoSuchDie, AlreadyInGoal, DoesNotEnter, Overshoots, OwnPawnThere, CannotPassOnRamp, EntryBlocked, HeldByBlockade, Blocked,
	SafeSquareTaken, PairRejoins, BonusComesFirst, MustEnter, MustClearEntry, MustOpenBlockade, MustUseBothDice, MustUseHigherDie, AllOrNothing,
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
	case move.Pawn.Seat() != p.owner:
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
	fresh := *p // possible writes to its position
	possible := fresh.possible()
	if possible&move.bit() == 0 {
		return p.explainImpossible(move)
	}
	offered, reason := p.obliged(possible)
	if offered&move.bit() != 0 {
		_, reason = fresh.farsighted(offered)
	}
	switch reason {
	case MustEnter, MustClearEntry:
		return Refusal{Reason: reason, Square: p.entry(), By: p.owner}
	case MustOpenBlockade:
		opening := offered & p.movesOf(p.blockadesOf(p.owner))
		return Refusal{Reason: reason, Square: p.Square(opening.first(p.owner).Pawn), By: p.owner}
	}
	return Refusal{Reason: reason}
}

func (p *Position) explainImpossible(move Move) Refusal {
	way, start := p.way(), p.Progress(move.Pawn)
	window := &way.windows[way.windowFor(start)]
	var t terrain
	p.survey(&t, window)
	at := func(reason Reason, progress Progress) Refusal {
		square := way.squares[progress]
		return Refusal{Reason: reason, Square: square, By: p.blocker(square)}
	}
	switch {
	case p.settled().Has(move.Pawn):
		return Refusal{Reason: AlreadyInGoal}
	case start == 0 && p.entryDice()>>move.Steps.slot()&1 == 0:
		return Refusal{Reason: DoesNotEnter}
	case start == 0 && t.taken&window.entry != 0:
		return at(OwnPawnThere, AtEntry)
	case start == 0:
		return at(EntryBlocked, AtEntry)
	case p.Held().Has(move.Pawn):
		return Refusal{Reason: HeldByBlockade, Square: p.Square(move.Pawn), By: p.holders(move.Pawn).first().Seat()}
	case !p.play.hand.has(move.Steps):
		return Refusal{Reason: NoSuchDie}
	}
	from := window.spot(start)
	to := from + spot(move.Steps)
	switch reason := t.obstacle(from, to); reason {
	case 0:
		return at(PairRejoins, window.progress(to))
	case Overshoots:
		return at(reason, way.end)
	case Blocked, CannotPassOnRamp:
		return at(reason, window.progress(t.firstInTheWay(reason, from, to)))
	default:
		return at(reason, window.progress(to))
	}
}

// whyLost returns the most telling reason why no pawn can take a die or bonus.
func (p *Position) whyLost(steps Steps) Refusal {
	best := Refusal{Reason: NoSuchDie}
	for pawn := range p.owner.Pawns().All() {
		move := Move{Pawn: pawn, Steps: steps}
		if p.Square(pawn) == Nest && steps.Bonus() {
			continue
		}
		if p.Square(pawn) == Nest && p.rules.EnterOn == EnterOnFive {
			move.Steps = five // both dice together may have paid for it
		}
		if refusal := p.explain(move); slices.Index(byInterest, refusal.Reason) > slices.Index(byInterest, best.Reason) {
			best = refusal
		}
	}
	return best
}
