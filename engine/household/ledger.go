package household

import (
	"cmp"
	"iter"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/engine/textfile"
)

// Contender is a person, a character at any level, or the plain computers of one
// level. The zero value is a person from before their fresh start.
type Contender struct {
	Person           ID
	Character, Level string
}

// Computer returns the contender that a computer is.
func Computer(player game.Player) Contender {
	if player.Character != "" {
		return Contender{Character: player.Character}
	}
	return Contender{Level: player.Level}
}

// LineUp is a contender for each seat.
type LineUp [engine.MaxSeats]Contender

// Game is a recorded game, with who played it.
type Game struct {
	*review.Result
	// Sat has who was in each seat, and Who only those that the game counts for.
	// Games with the same players share them.
	Sat, Who *LineUp
	// Guests is the seats that were played without a name, claimed or not.
	Guests engine.SeatSet
}

// People yields each person that the game counts for once, with their part in it.
func (g Game) People() iter.Seq2[ID, *review.SeatResult] {
	return func(yield func(ID, *review.SeatResult) bool) {
		for i, seat := range g.Seats {
			if who := g.Who[seat.Seat]; who.Person != "" && g.SeatOf(who).Seat == seat.Seat && !yield(who.Person, &g.Seats[i]) {
				return
			}
		}
	}
}

// SeatOf returns a contender's part in the game, or nil. Of several it is a winning one, or else the first.
func (g Game) SeatOf(who Contender) (part *review.SeatResult) {
	for i, seat := range g.Seats {
		if g.Who[seat.Seat] == who && (part == nil || g.Winners.Has(seat.Seat)) {
			part = &g.Seats[i]
		}
	}
	return part
}

// Ledger is the records as the household reads them. It never changes.
type Ledger struct {
	*List
	// Games has those that count, the oldest first.
	Games []Game
	// Careers has everyone who has sat down to a game, in the order of their places.
	Careers []*Career
	// Unrated counts the Games whose play is still to be judged.
	Unrated int
	// PeopleDice and ComputerDice are all seeded dice, of unfinished games too.
	PeopleDice, ComputerDice review.Dice

	games     map[game.ID]Game
	careers   map[ID]*Career
	seated    map[ID]bool
	rivalries map[[2]Contender]Rivalry
}

// NewLedger adds up results that come oldest first, one for each game, with no practice among them.
func NewLedger(book Book, results []*review.Result) *Ledger {
	l := &Ledger{
		List: listOf(book, namesIn(results)), Games: make([]Game, 0, len(results)),
		games: make(map[game.ID]Game, len(results)), careers: map[ID]*Career{}, seated: map[ID]bool{}, rivalries: map[[2]Contender]Rivalry{},
	}
	lineUps := map[LineUp]*LineUp{}
	shared := func(lineUp *LineUp) *LineUp {
		if lineUps[*lineUp] == nil {
			lineUps[*lineUp] = lineUp
		}
		return lineUps[*lineUp]
	}
	for _, result := range results {
		g := l.gameOf(result)
		g.Sat, g.Who = shared(g.Sat), shared(g.Who)
		l.addGame(g)
	}
	l.rank()
	return l
}

func (l *Ledger) addGame(g Game) {
	l.games[g.ID] = g
	if g.Counts() {
		l.Games = append(l.Games, g)
		l.addRivalries(g)
	}
	if g.Unrated() {
		l.Unrated++
	}
	for person, seat := range g.People() {
		if l.careers[person] == nil {
			l.careers[person] = &Career{Person: person}
			l.Careers = append(l.Careers, l.careers[person])
		}
		l.careers[person].add(g, seat)
	}
	for _, seat := range g.Seats {
		l.seated[g.Sat[seat.Seat].Person] = true
		if !g.Typed {
			l.addDice(g.Who[seat.Seat].Person, seat)
		}
	}
}

func (l *Ledger) addDice(person ID, seat review.SeatResult) {
	if seat.Player.Computer {
		l.ComputerDice.Add(seat.Dice)
	} else {
		l.PeopleDice.Add(seat.Dice)
	}
	if career := l.careers[person]; career != nil {
		career.Dice.Add(seat.Dice)
	}
}

// Game returns a game, finished or not. It knows no practice game.
func (l *Ledger) Game(id game.ID) (Game, bool) {
	g, known := l.games[id]
	return g, known
}

// InRecords reports whether a player sat in any game.
func (l *Ledger) InRecords(id ID) bool { return l.seated[id] }

// Career returns a player's games, or the guests'.
func (l *Ledger) Career(id ID) *Career { return cmp.Or(l.careers[id], &Career{Person: id}) }

func (l *List) gameOf(result *review.Result) Game {
	g := Game{Result: result, Sat: &LineUp{}, Who: &LineUp{}}
	for _, seat := range g.Seats {
		if seat.Player.Computer {
			g.Sat[seat.Seat], g.Who[seat.Seat] = Computer(seat.Player), Computer(seat.Player)
			continue
		}
		if textfile.Fold(seat.Player.Name) == "" {
			g.Guests |= engine.SeatsOf(seat.Seat)
		}
		player := l.Sitter(Sitting{g.ID, g.Created, seat.Seat, seat.Player.Name})
		g.Sat[seat.Seat].Person, g.Who[seat.Seat].Person = player.ID, player.ownerOf(g.Created)
	}
	return g
}

// namesIn returns the people's names as they were last spelled, whoever has played most first.
func namesIn(results []*review.Result) []string {
	var keys []string
	spellings, games := map[string]string{}, map[string]int{}
	for i := range results {
		for _, seat := range results[i].Seats {
			if key := textfile.Fold(seat.Player.Name); !seat.Player.Computer && key != "" {
				games[key]++
				if games[key] == 1 {
					keys = append(keys, key)
				}
				spellings[key] = seat.Player.Name
			}
		}
	}
	slices.SortStableFunc(keys, func(a, b string) int { return games[b] - games[a] })
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = spellings[key]
	}
	return names
}
