package engine

import (
	"errors"
	"fmt"
)

// checkRoom refuses a square of a parsed position that holds more than the rules allow.
func (p *Position) checkRoom(square Square) error {
	here, tallest := p.On(square), 0
	for seat := range p.seats.All() {
		tallest = max(tallest, (here & p.rules.alliesOn(square, seat)).Len())
	}
	safe := p.rules.Safe(square)
	shared := safe && p.rules.Marks != MarksOneColour
	switch {
	case square == Goal:
		return nil
	case tallest > 1 && (p.rules.OnePawnASquare && !safe || square.Ramp() > 0 && !p.rules.Board.HasGoal()):
		return errors.New("that square holds one pawn under these rules")
	case p.rules.Blockade == BlockadeAnywhere && tallest > 2:
		return errors.New("a square holds at most two pawns of a colour under these rules")
	case safe && p.rules.Marks == MarksTwoPawns && here.Len() > 2:
		return errors.New("a marked square holds at most two pawns under these rules")
	case square.OnTrack() && here.Len() > tallest && !shared && !p.rules.SafePairs:
		return errors.New("two colours cannot share that square under these rules")
	}
	return nil
}

// parsePlacings settles who has finished. Their order must be given only if there are several.
func (p *Position) parsePlacings(letters string) error {
	var finished SeatSet
	for seat := range p.seats.All() {
		switch home := p.pawnsHome(seat); {
		case home > p.rules.PawnsToWin:
			return fmt.Errorf("%v has %d pawns home, but finished with %d", seat, home, p.rules.PawnsToWin)
		case home == p.rules.PawnsToWin:
			finished |= SeatsOf(seat)
		}
	}
	if p.rules.Teams != NoTeams {
		return p.placeTeams(finished)
	}
	order, err := parseSeats(letters)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", placedField, err)
	case finished == p.seats || finished.Len() > 1 && !p.rules.PlayOn:
		return fmt.Errorf("%v cannot all have finished", finished)
	case letters == "" && finished.Len() == 1:
		order = []Seat{finished.first()}
	case SeatsOf(order...) != finished:
		return fmt.Errorf("%s= must list the colours that have finished (%v), in their order", placedField, finished)
	}
	for _, seat := range order {
		p.place(seat)
		if p.rules.PlayOn && p.stragglers(seat) != 0 {
			return stragglersError(seat)
		}
	}
	switch {
	case p.over && (p.turn != order[0] || p.streak != 0):
		return fmt.Errorf("a finished game names its winner, %v, and a count of 0", order[0])
	case !p.over && finished.Has(p.turn):
		return fmt.Errorf("%v is to roll but has finished", p.turn)
	}
	return nil
}

func (p *Position) placeTeams(finished SeatSet) error {
	var winners SeatSet
	for seat := range finished.All() {
		if side := p.rules.Side(seat); finished&side == side {
			winners |= side
		} else if p.stragglers(seat) != 0 {
			return stragglersError(seat)
		}
	}
	p.helping = finished
	switch {
	case winners == 0 && finished.Has(p.turn):
		p.owner = p.rules.Board.Opposite(p.turn)
	case winners == 0:
	case winners.Len() > 2:
		return fmt.Errorf("%v cannot all have finished", winners)
	case !winners.Has(p.turn) || p.streak != 0:
		return fmt.Errorf("a finished game names one of its winners, %v, and a count of 0", winners)
	default:
		p.place(p.turn)
	}
	return nil
}

func stragglersError(seat Seat) error {
	return fmt.Errorf("%v has finished, so its other pawns are off the board", seat)
}
