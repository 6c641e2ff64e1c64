package analysis

import (
	"fmt"
	"slices"
	"strings"

	"parcheesi/engine"
	"parcheesi/ui/internal/widget/board"
)

// draft is a position as parts that can be changed freely. The engine then says whether it can occur.
type draft struct {
	rules  engine.Rules
	seats  engine.SeatSet
	turn   engine.Seat
	streak int
	// pawns has those outside the nest by square, the earliest arrival first.
	pawns map[engine.Square][]engine.Seat
	// placed is the order in which seats have finished a game that is played on.
	placed []engine.Seat
}

// draftOf leaves out the tries that are used and the pawn that moved last, which any change makes untrue.
func draftOf(p *engine.Position) draft {
	d := draft{rules: p.Rules(), seats: p.Seats(), turn: p.Turn(), streak: p.Streak(), pawns: map[engine.Square][]engine.Seat{}}
	for square := range p.Board().Squares() {
		for _, pawn := range p.Queue(square) {
			d.pawns[square] = append(d.pawns[square], pawn.Seat())
		}
	}
	if d.rules.PlayOn {
		d.placed = p.Placings()
	}
	return d
}

func (d draft) position() (engine.Position, error) {
	letters := func(seats []engine.Seat) (text string) {
		for _, seat := range seats {
			if d.seats.Has(seat) {
				text += seat.String()
			}
		}
		return text
	}
	fields := []string{fmt.Sprint(d.rules, " ", d.seats, " ", d.turn, " ", d.streak)}
	for square, seats := range d.pawns {
		if here := letters(seats); here != "" {
			fields = append(fields, square.String()+"="+here)
		}
	}
	if len(d.placed) > 1 {
		fields = append(fields, "placed="+letters(d.placed))
	}
	slices.Sort(fields[1:]) // so that the pawns are always numbered alike
	return engine.ParsePosition(strings.Join(fields, " "))
}

// refusal is the id of the words for why a change cannot be made.
type refusal string

func (r refusal) Error() string { return string(r) }

const (
	notItsWay  refusal = "analysis.refused.way"
	squareFull refusal = "analysis.refused.full"
	notShared  refusal = "analysis.refused.shared"
	wouldEnd   refusal = "analysis.refused.finished"
	tooFew     refusal = "analysis.refused.few"
)

// withPawnOn returns the position with a pawn on a spot, last in any queue there.
func withPawnOn(p *engine.Position, pawn engine.Pawn, to board.Spot) (engine.Position, error) {
	seat, from := pawn.Seat(), p.Square(pawn)
	if to.Square != engine.Nest && p.Board().Progress(seat, to.Square) == 0 || to.Square.Ramp() > 0 && to.Seat != seat {
		return *p, notItsWay
	}
	d := draftOf(p)
	if from != engine.Nest {
		at := slices.Index(p.Queue(from), pawn)
		d.pawns[from] = slices.Delete(d.pawns[from], at, at+1)
	}
	others := d.pawns[to.Square]
	if to.Square != engine.Nest {
		d.pawns[to.Square] = append(d.pawns[to.Square], seat)
	}
	next, err := d.position()
	switch home := (p.Home() & seat.Pawns() &^ engine.PawnsOf(pawn)).Len(); {
	case err == nil && !next.Over():
		return next, nil
	case !to.Square.OnTrack() && home+1 >= int(d.rules.PawnsToWin) && (to.Square == engine.Goal || !slices.Contains(others, seat)):
		return *p, wouldEnd
	case to.Square.OnTrack() && len(others) == 1 && others[0] != seat:
		return *p, notShared
	case to.Square != engine.Goal && len(others) > 0:
		return *p, squareFull
	case err == nil:
		return *p, wouldEnd
	}
	return *p, err
}

// withSeat returns the position with a seat and its partner brought in or taken out.
func withSeat(p *engine.Position, seat engine.Seat) (engine.Position, error) {
	d := draftOf(p)
	d.seats ^= d.rules.Side(seat)
	if d.seats.Len() < 2*d.rules.Side(seat).Len() {
		return *p, tooFew
	}
	for !d.seats.Has(d.turn) {
		d.turn, d.streak = p.After(d.turn), 0
	}
	return d.position()
}

// withStreak returns the position with the next count of doubles or sixes in a direction, or else with none.
func withStreak(p *engine.Position, direction int) (engine.Position, error) {
	d := draftOf(p)
	d.streak += direction
	if next, err := d.position(); err == nil {
		return next, nil
	}
	d.streak = 0
	return d.position()
}

// withRules keeps the pawns where the board is the same and the rules allow it, and else starts afresh.
func withRules(p *engine.Position, rules engine.Rules) (engine.Position, error) {
	d := draftOf(p)
	d.rules, d.streak = rules, 0
	if next, err := d.position(); err == nil && rules.Board == p.Board() {
		return next, nil
	}
	return engine.NewPosition(rules, rules.Board.Seats(), engine.Yellow)
}
