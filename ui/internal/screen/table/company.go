package table

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/cast"
)

// company is what the household knows of those at a table.
type company struct {
	// The rest follows from these.
	people  *household.List
	seats   engine.SeatSet
	seating game.Seating

	portraits         cast.Faces
	persons, children engine.SeatSet
	// bigAndClear is set if anyone needs the largest text and pieces.
	bigAndClear bool
}

// company looks the players up again only when they or the household have changed.
func (s sitting) company() *company {
	c, people, g := s.known, s.host.People(), s.game()
	seats := g.Position().Seats()
	if c.people == people && c.seats == seats && c.seating == g.Seating() {
		return c
	}
	*c = company{people: people, seats: seats, seating: g.Seating(), portraits: cast.Table(people, seats, g.Seating())}
	for seat := range seats.All() {
		if c.seating[seat].Computer {
			continue
		}
		person := people.Seated(c.seating[seat])
		c.persons |= engine.SeatsOf(seat)
		c.bigAndClear = c.bigAndClear || person.BigAndClear
		if person.Child {
			c.children |= engine.SeatsOf(seat)
		}
	}
	return c
}

func (s sitting) childsTurn() bool { return s.company().children.Has(s.game().Turn()) }

// lostToComputers reports whether people have played, and none of them has won.
func (s sitting) lostToComputers() bool {
	persons, winners := s.company().persons, s.game().Position().Winners()
	return persons != 0 && winners != 0 && winners&persons == 0
}
