package household

import (
	"cmp"
	"slices"
)

// Rivalry is how one contender has done against another, in games on different sides.
type Rivalry struct {
	// Games includes those that a third player won, and those whose first place the two shared.
	Games, Wins, Losses int
	// Streak is how many of the games that either won went in a row to the one,
	// up to the latest, or below zero to the other.
	Streak int
}

// Reversed returns the rivalry as the other sees it.
func (r Rivalry) Reversed() Rivalry { return Rivalry{r.Games, r.Losses, r.Wins, -r.Streak} }

func (l *Ledger) addRivalries(g Game) {
	for person, seat := range g.People() {
		one := Contender{Person: person}
		for _, facing := range g.Seats {
			other := g.Who[facing.Seat]
			if seat.Side.Has(facing.Seat) || other == one || other == (Contender{}) || g.SeatOf(other).Seat != facing.Seat {
				continue
			}
			r := l.rivalries[[2]Contender{one, other}]
			r.Games++
			switch won, lost := g.Winners.Has(seat.Seat), g.Winners.Has(facing.Seat); {
			case won && !lost:
				r.Wins, r.Streak = r.Wins+1, max(r.Streak, 0)+1
			case lost && !won:
				r.Losses, r.Streak = r.Losses+1, min(r.Streak, 0)-1
			}
			l.rivalries[[2]Contender{one, other}] = r
		}
	}
}

// Rivalry returns how a person has done against someone.
func (l *Ledger) Rivalry(person ID, other Contender) Rivalry {
	return l.rivalries[[2]Contender{{Person: person}, other}]
}

// Rivals returns everyone whom a person has played against: people, then
// characters, then plain computers, and among them the most often met first.
func (l *Ledger) Rivals(person ID) (rivals []Contender) {
	for pair := range l.rivalries {
		if pair[0].Person == person {
			rivals = append(rivals, pair[1])
		}
	}
	kind := func(c Contender) int {
		return slices.IndexFunc([]bool{c.Person != "", c.Character != "", true}, func(is bool) bool { return is })
	}
	slices.SortFunc(rivals, func(a, b Contender) int {
		return cmp.Or(kind(a)-kind(b), l.Rivalry(person, b).Games-l.Rivalry(person, a).Games,
			cmp.Compare(a.Person, b.Person), cmp.Compare(a.Character, b.Character), cmp.Compare(a.Level, b.Level))
	})
	return rivals
}

// Against returns how a character has done against the person of a name, as
// the character sees it. Nobody remembers a guest.
func (l *Ledger) Against(character, name string) Rivalry {
	player, _ := l.Named(name)
	if player.ID == Guest {
		return Rivalry{}
	}
	return l.rivalries[[2]Contender{{Person: player.ID}, {Character: character}}].Reversed()
}
