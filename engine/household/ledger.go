package household

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/review"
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
	// Games has those played from the opening roll to a win, the oldest first.
	Games []Game

	// others has the rest.
	others   []Game
	byID     map[game.ID]*Game
	recorded []string
	// statistics has ids for names.
	statistics *review.Statistics
	rivalries  map[[2]Contender]Rivalry
}

// Read is [List.Ledger] of a folder's [review.Results]. Call it off the UI thread.
func (l *List) Read(ctx context.Context, folder *store.Folder, progress func(done, total int)) (*Ledger, error) {
	results, damaged, err := review.Results(ctx, folder, progress)
	if err != nil {
		return nil, err
	}
	ledger := l.Ledger(results)
	ledger.statistics.Damaged = damaged
	return ledger, nil
}

// Rate is [List.Read] after rating about so many of the newest games that lack it.
func (l *List) Rate(ctx context.Context, folder *store.Folder, count int) (*Ledger, error) {
	batch, enough := context.WithCancel(ctx)
	defer enough()
	err := review.Rate(batch, folder, func(done, _ int) {
		if done >= count {
			enough()
		}
	})
	if err != nil && (batch.Err() == nil || ctx.Err() != nil) {
		return nil, err
	}
	return l.Read(ctx, folder, nil)
}

// Ledger adds up results that come oldest first, and takes them over: each person's name becomes their id.
func (l *List) Ledger(results []review.Result) *Ledger {
	ledger := &Ledger{recorded: namesIn(results), byID: map[game.ID]*Game{}, rivalries: map[[2]Contender]Rivalry{}}
	ledger.List = listOf(l.stored, ledger.recorded)
	ledger.Games = make([]Game, 0, len(results))
	lineUps := map[LineUp]*LineUp{}
	shared := func(lineUp *LineUp) *LineUp {
		if lineUps[*lineUp] == nil {
			lineUps[*lineUp] = lineUp
		}
		return lineUps[*lineUp]
	}
	for i := range results {
		g := ledger.gameOf(&results[i])
		g.Sat, g.Who = shared(g.Sat), shared(g.Who)
		if g.Counts() {
			ledger.Games = append(ledger.Games, g)
			ledger.addRivalries(g)
		} else {
			ledger.others = append(ledger.others, g)
		}
	}
	for _, games := range [][]Game{ledger.Games, ledger.others} {
		for i := range games {
			ledger.byID[games[i].ID] = &games[i]
		}
	}
	ledger.statistics = review.Summarize(results)
	return ledger
}

func (l *List) gameOf(result *review.Result) Game {
	g := Game{Result: result, Sat: &LineUp{}, Who: &LineUp{}}
	for at, seat := range g.Seats {
		if seat.Player.Computer {
			g.Sat[seat.Seat], g.Who[seat.Seat] = Computer(seat.Player), Computer(seat.Player)
			continue
		}
		if keyOf(seat.Player.Name) == "" {
			g.Guests |= engine.SeatsOf(seat.Seat)
		}
		player := l.sitter(Sitting{g.ID, g.Created, seat.Seat, seat.Player.Name})
		g.Sat[seat.Seat].Person, g.Who[seat.Seat].Person = player.ID, player.ownerOf(g.Created)
		g.Seats[at].Player.Name = string(g.Who[seat.Seat].Person)
	}
	return g
}

// Game returns a game, finished or not. It knows no practice game.
func (l *Ledger) Game(id game.ID) (Game, bool) {
	if g := l.byID[id]; g != nil {
		return *g, true
	}
	return Game{}, false
}

// InRecords reports whether a player sat in any game.
func (l *Ledger) InRecords(id ID) bool {
	sat := func(g Game) bool { return slices.Contains(g.Sat[:], Contender{Person: id}) }
	return slices.ContainsFunc(l.Games, sat) || slices.ContainsFunc(l.others, sat)
}

// namesIn returns the people's names as they were last spelled, whoever has played most first.
func namesIn(results []review.Result) []string {
	var keys []string
	spellings, games := map[string]string{}, map[string]int{}
	for i := range results {
		for _, seat := range results[i].Seats {
			if key := keyOf(seat.Player.Name); !seat.Player.Computer && key != "" {
				if games[key]++; games[key] == 1 {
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

// Career returns a player's games, or the guests'. Its names are ids.
func (l *Ledger) Career(id ID) review.Career {
	for _, career := range l.statistics.Careers {
		if ID(career.Name) == id {
			return career
		}
	}
	return review.Career{}
}

// Unrated counts the games that wait for [review.Rate].
func (l *Ledger) Unrated() int { return l.statistics.Unrated }

// Statistics returns the sums under today's names, with the guests under the one given.
func (l *Ledger) Statistics(guest string) *review.Statistics {
	name := func(id string) string {
		if ID(id) == Guest {
			return guest
		}
		player, _ := l.Get(ID(id))
		return player.Name
	}
	named := *l.statistics
	named.Careers = slices.Clone(named.Careers)
	for i := range named.Careers {
		career := &named.Careers[i]
		career.Name, career.ByOpponent = name(career.Name), slices.Clone(career.ByOpponent)
		for at := range career.ByOpponent {
			opponent := &career.ByOpponent[at].Key
			opponent.Name = name(opponent.Name)
		}
	}
	slices.SortFunc(named.Careers, func(a, b review.Career) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Name, b.Name)) })
	return &named
}
