package engine

import (
	"cmp"
	"slices"
)

// EventKind is what an [Event] tells. Later releases may add kinds.
type EventKind uint8

// The kinds of event, each with the fields that it sets besides Seat.
const (
	Rolled         EventKind = iota + 1 // Roll
	Entered                             // Pawn, To
	Stepped                             // Pawn, From, To, Steps as paid
	Captured                            // Pawn is the victim, From its square, Other its owner
	Spared                              // as Captured
	Stopped                             // Pawn, To; Other owns the blockade, Steps were lost
	ReachedGoal                         // Pawn is home: in the goal, or in its row
	BonusEarned                         // Steps
	BlockadeFormed                      // To
	BlockadeOpened                      // From
	Held                                // Pawn, To; Other owns the blockade
	Freed                               // Pawn, From
	DieLost                             // Steps, Why
	BonusLost                           // Steps, Why
	ThirdInARow                         // the penalty; a SentBack follows for each pawn that it costs
	SentBack                            // Pawn, From
	RollsAgain                          // the same seat rolls next
	RollForfeited                       // a blockade cost the roll that a double or six had earned
	TurnPassed                          // Other is to roll
	Finished                            // Place, from 1
	Won                                 // the game is over, and Seat is its winner, with any partner
	TriesAgain                          // the roll used one of three tries, and the same seat rolls next
	JoinsPartner                        // Seat has finished, and from now on moves the pawns of Other
)

// Event is one thing that a roll or a move brought about. Events come in the
// order in which they happened, and a move's captures in the order of its path.
type Event struct {
	Kind EventKind
	// Seat is whose roll or move it was. A pawn that it moves may be its partner's.
	Seat     Seat
	Other    Seat
	Pawn     Pawn
	From, To Square
	Steps    Steps
	Roll     Roll
	Place    uint8
	Why      Refusal
}

// eventLog collects events. A nil log collects none, at next to no cost.
type eventLog struct{ events []Event }

func (l *eventLog) add(event Event) {
	if l != nil {
		l.events = append(l.events, event)
	}
}

// moved tells of a move, given the position before it.
func (l *eventLog) moved(p *Position, move Move, result outcome) {
	way := p.way()
	seat, to := p.turn, way.squares[result.to]
	if result.from == 0 {
		l.add(Event{Kind: Entered, Seat: seat, Pawn: move.Pawn, To: to, Steps: move.Steps})
	} else {
		l.add(Event{Kind: Stepped, Seat: seat, Pawn: move.Pawn, From: p.Square(move.Pawn), To: to, Steps: move.Steps})
	}
	met := slices.SortedStableFunc((result.victims | move.Spare).All(), func(a, b Pawn) int {
		return cmp.Compare(way.progress[p.Square(a)], way.progress[p.Square(b)])
	})
	for _, pawn := range met {
		kind := Captured
		if move.Spare.Has(pawn) {
			kind = Spared
		}
		l.add(Event{Kind: kind, Seat: seat, Other: pawn.Seat(), Pawn: pawn, From: p.Square(pawn)})
	}
	if short := Steps(result.from) + move.Steps - Steps(result.to); result.from != 0 && short != 0 {
		l.add(Event{Kind: Stopped, Seat: seat, Other: p.blocker(to), Pawn: move.Pawn, To: to, Steps: short})
	}
	if way.arrivesHome(result) {
		l.add(Event{Kind: ReachedGoal, Seat: seat, Pawn: move.Pawn})
		if p.pawnsHome(p.owner)+1 == p.rules.PawnsToWin {
			return
		}
		l.bonuses(seat, p.rules.GoalBonus, 1)
	}
	l.bonuses(seat, p.rules.CaptureBonus, result.victims.Len())
}

func (l *eventLog) bonuses(seat Seat, bonus Steps, count int) {
	for ; bonus != 0 && count > 0; count-- {
		l.add(Event{Kind: BonusEarned, Seat: seat, Steps: bonus})
	}
}

// blockadeChanges tells of the mover's blockades that came and went, and of whom that holds or frees.
func (l *eventLog) blockadeChanges(before, after *Position) {
	if l == nil {
		return
	}
	seat := before.turn
	was, is := before.blockadeSquares(before.owner), after.blockadeSquares(before.owner)
	for _, square := range was {
		if !slices.Contains(is, square) {
			l.add(Event{Kind: BlockadeOpened, Seat: seat, From: square})
		}
	}
	for _, square := range is {
		if !slices.Contains(was, square) {
			l.add(Event{Kind: BlockadeFormed, Seat: seat, To: square})
		}
	}
	wasHeld, isHeld := before.Held(), after.Held()
	for pawn := range (wasHeld &^ isHeld).All() {
		if after.Square(pawn) != Nest {
			l.add(Event{Kind: Freed, Seat: seat, Pawn: pawn, From: after.Square(pawn)})
		}
	}
	for pawn := range (isHeld &^ wasHeld).All() {
		l.add(Event{Kind: Held, Seat: seat, Other: after.holders(pawn).first().Seat(), Pawn: pawn, To: after.Square(pawn)})
	}
}

// blockadeSquares returns where the seat has blockades, alone or with its allies.
func (p *Position) blockadeSquares(seat Seat) []Square {
	var squares []Square
	for pawn := range (p.Blockades() & p.rules.allies(seat)).All() {
		if square := p.Square(pawn); p.rules.alliesOn(square, seat).Has(pawn) && !slices.Contains(squares, square) {
			squares = append(squares, square)
		}
	}
	return squares
}

// lost tells of dice and bonuses, still in the hand, that nothing can take.
func (l *eventLog) lost(p *Position, unplayed hand) {
	if l != nil {
		l.listLost(p, unplayed)
	}
}

func (l *eventLog) listLost(p *Position, unplayed hand) {
	for _, steps := range unplayed.list() {
		l.add(lostEvent(p.turn, steps, p.whyLost(steps)))
	}
}

// dropped tells of the dice and bonuses that are left when a partner finishes.
func (l *eventLog) dropped(seat Seat, unplayed hand) {
	if l == nil {
		return
	}
	for _, steps := range unplayed.list() {
		l.add(lostEvent(seat, steps, Refusal{Reason: AlreadyInGoal}))
	}
}

func lostEvent(seat Seat, steps Steps, why Refusal) Event {
	if steps.Bonus() {
		return Event{Kind: BonusLost, Seat: seat, Steps: steps, Why: why}
	}
	return Event{Kind: DieLost, Seat: seat, Steps: steps, Why: why}
}
