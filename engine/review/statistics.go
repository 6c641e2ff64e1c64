package review

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/internal/digest"
)

// Statistics is what all the records of a folder add up to. Copies of a game
// count once, and practice games not at all. A seat belongs to whoever made most of its rolls.
type Statistics struct {
	// Careers has each named person, the one with most games first.
	Careers []Career
	// PeopleDice and ComputerDice are all seeded dice, of unfinished games too.
	PeopleDice, ComputerDice Dice
	// Games counts those that were played from the opening to a win. Only they are in a career's results.
	Games int
	// Unrated counts the games that wait for [Rate], and Damaged the records left out.
	Unrated, Damaged int
}

// Score is games played and won.
type Score struct{ Games, Wins int }

// Career is one named person's games.
type Career struct {
	// Name is spelled as in the latest game.
	Name string
	Score
	// Captures were made, and Captured suffered.
	Captures, Captured int
	// ByRules and ByOpponent have the most played first. A partner is no opponent.
	ByRules    []Split[RuleSet]
	ByOpponent []Split[Opponent]
	// Rated is the chart of the error rate, the oldest game first.
	Rated []RatedGame
	Dice  Dice
}

// Split is the score of the games that have one thing in common.
type Split[Key comparable] struct {
	Key Key
	Score
}

// RuleSet is a preset, or house rules that are based on it and may have a name.
// The number of seats and playing as partners are no house rules.
type RuleSet struct {
	Base    engine.Preset
	Changed bool
	Name    string
}

// Opponent is a computer's level, or a person's name, which may be empty.
type Opponent struct {
	Computer    bool
	Name, Level string
}

func opponentOf(player game.Player) Opponent {
	if player.Computer {
		return Opponent{Computer: true, Level: player.Level}
	}
	return Opponent{Name: strings.TrimSpace(player.Name)}
}

// RatedGame is how well a person played one game.
type RatedGame struct {
	Path      string
	Created   time.Time
	Decisions int
	// ErrorRate is the mean error of a decision.
	ErrorRate float64
}

// counted is the one record that stands for a game.
type counted struct {
	file digest.File
	*tally
}

func (c counted) hasResult() bool { return c.won() && !c.FromMiddle }

func (c counted) rateable() bool {
	return c.hasResult() && slices.ContainsFunc(c.Seats, func(s seatTally) bool { return careerKey(s.Player) != "" })
}

// Gather adds up a folder's records, reading only those that its cache lacks.
// It does no searching: error rates are there for the games that [Rate] has done.
// Progress is as in [Game].
func Gather(ctx context.Context, folder *store.Folder, progress func(done, total int)) (*Statistics, error) {
	games, damaged, err := countedGames(ctx, folder, progress)
	if err != nil {
		return nil, err
	}
	b := book{Statistics: Statistics{Damaged: damaged}, careers: map[string]*Career{}, spellings: map[string]string{}}
	for _, c := range games {
		for _, seat := range c.Seats {
			b.spellings[careerKey(seat.Player)] = strings.TrimSpace(seat.Player.Name)
		}
	}
	delete(b.spellings, "")
	files, rated := make([]digest.File, len(games)), make([]*rating, len(games))
	for i, c := range games {
		files[i] = c.file
	}
	ratings(folder).Scan(files, func(i int, r rating) { rated[i] = &r })
	for i, c := range games {
		b.addDice(c)
		if c.hasResult() {
			b.addResult(c)
		}
		if c.rateable() && rated[i] != nil {
			b.addRating(c, *rated[i])
		} else if c.rateable() {
			b.Unrated++
		}
	}
	return b.close(), nil
}

// Rate works out the named people's errors in the games that are still unrated,
// the newest first, on every core. What is done when the context ends is kept.
// Call [Gather] again afterwards.
func Rate(ctx context.Context, folder *store.Folder, progress func(done, total int)) error {
	games, _, err := countedGames(ctx, folder, nil)
	if err != nil {
		return err
	}
	var files []digest.File
	for _, c := range slices.Backward(games) {
		if c.rateable() {
			files = append(files, c.file)
		}
	}
	_, err = ratings(folder).Values(ctx, files, func(file digest.File) (rating, bool) { return rateFile(ctx, file) }, progress)
	return err
}

// countedGames returns one record for each game, the oldest game first. Of
// copies, the first to have been won stands, or else the longest.
func countedGames(ctx context.Context, folder *store.Folder, progress func(done, total int)) (games []counted, damaged int, err error) {
	files, err := digest.Records(folder.Dir())
	if err != nil {
		return nil, 0, err
	}
	all, err := tallies(folder).Values(ctx, files, tallyFile, progress)
	if err != nil {
		return nil, 0, err
	}
	places := map[game.ID]int{}
	for i, t := range slices.Backward(all) {
		at, seen := places[t.ID]
		switch {
		case t.Damaged:
			damaged++
		case t.Practice:
		case !seen:
			places[t.ID] = len(games)
			games = append(games, counted{files[i], &all[i]})
		case !games[at].won() && (t.won() || t.Steps > games[at].Steps):
			games[at] = counted{files[i], &all[i]}
		}
	}
	slices.SortStableFunc(games, func(a, b counted) int { return a.Created.Compare(b.Created) })
	return games, damaged, nil
}

// book is statistics being added up. Its maps are by careerKey.
type book struct {
	Statistics
	careers   map[string]*Career
	spellings map[string]string
}

// career returns nil for a computer or a person without a name.
func (b *book) career(player game.Player) *Career {
	key := careerKey(player)
	if key != "" && b.careers[key] == nil {
		b.careers[key] = &Career{Name: b.spellings[key]}
	}
	return b.careers[key]
}

func (b *book) addDice(c counted) {
	if c.Typed {
		return
	}
	for _, seat := range c.Seats {
		if seat.Player.Computer {
			b.ComputerDice.add(seat.Dice)
		} else {
			b.PeopleDice.add(seat.Dice)
		}
		if career := b.career(seat.Player); career != nil {
			career.Dice.add(seat.Dice)
		}
	}
}

func (b *book) addResult(c counted) {
	b.Games++
	for _, seat := range c.Seats {
		career := b.career(seat.Player)
		if career == nil {
			continue
		}
		won := c.Winners.Has(seat.Seat)
		career.count(won)
		career.Captures += seat.Captures
		career.Captured += seat.Captured
		career.ByRules = countIn(career.ByRules, c.Rules, won)
		var met []Opponent
		for _, other := range c.Seats {
			opponent := opponentOf(other.Player)
			opponent.Name = b.spellings[careerKey(other.Player)]
			if !seat.Side.Has(other.Seat) && !slices.Contains(met, opponent) {
				met = append(met, opponent)
				career.ByOpponent = countIn(career.ByOpponent, opponent, won)
			}
		}
	}
}

func (b *book) addRating(c counted, r rating) {
	for _, seat := range c.Seats {
		if career, own := b.career(seat.Player), r[seat.Seat]; career != nil && own.Decisions > 0 {
			career.Rated = append(career.Rated, RatedGame{c.file.Path, c.Created, own.Decisions, own.Error / float64(own.Decisions)})
		}
	}
}

func (b *book) close() *Statistics {
	for _, career := range b.careers {
		mostPlayedFirst(career.ByRules)
		mostPlayedFirst(career.ByOpponent)
		b.Careers = append(b.Careers, *career)
	}
	slices.SortFunc(b.Careers, func(x, y Career) int { return cmp.Or(y.Games-x.Games, strings.Compare(x.Name, y.Name)) })
	return &b.Statistics
}

func (s *Score) count(won bool) {
	s.Games++
	if won {
		s.Wins++
	}
}

func countIn[Key comparable](splits []Split[Key], key Key, won bool) []Split[Key] {
	at := slices.IndexFunc(splits, func(s Split[Key]) bool { return s.Key == key })
	if at < 0 {
		at, splits = len(splits), append(splits, Split[Key]{Key: key})
	}
	splits[at].count(won)
	return splits
}

func mostPlayedFirst[Key comparable](splits []Split[Key]) {
	slices.SortStableFunc(splits, func(a, b Split[Key]) int { return b.Games - a.Games })
}
