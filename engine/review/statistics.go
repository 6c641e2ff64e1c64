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
	// Par is what the same games gave an average player of their tables.
	Par Par
	// ByRules and ByOpponent have the most played first. A partner is no opponent.
	ByRules    []Split[RuleSet]
	ByOpponent []Split[Opponent]
	// Rated has the judged games that were played without aid, the oldest first.
	Rated []RatedGame
	// Performance is that of the Rated games, the latest counting most.
	Performance Performance
	// Habits has the kinds of mistake in the latest judged games, the costliest first.
	Habits []Habit
	Dice   Dice
}

// Par is an even share of what some games gave everyone at the table.
type Par struct{ Wins, Captures float64 }

// Split is the score of the games that have one thing in common.
type Split[Key comparable] struct {
	Key Key
	Score
	// ParWins is the wins of [Par].
	ParWins float64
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
	// Rating is of this game alone, and After the person's rating once it was played.
	Rating, After Rating
}

// Gather is [Summarize] of a folder's [Results].
func Gather(ctx context.Context, folder *store.Folder, progress func(done, total int)) (*Statistics, error) {
	results, damaged, err := Results(ctx, folder, progress)
	if err != nil {
		return nil, err
	}
	statistics := Summarize(results)
	statistics.Damaged = damaged
	return statistics, nil
}

// Summarize adds up results that come oldest first. People are told apart by
// name, so a caller who knows better who played can change the names first.
func Summarize(results []Result) *Statistics {
	b := book{careers: map[string]*Career{}, spellings: map[string]string{}, judged: map[*Career][]judgedGame{}}
	for i := range results {
		for _, seat := range results[i].Seats {
			b.spellings[careerKey(seat.Player)] = strings.TrimSpace(seat.Player.Name)
		}
	}
	delete(b.spellings, "")
	for i := range results {
		b.addDice(&results[i])
		if results[i].Counts() {
			b.addResult(&results[i])
		}
	}
	return b.close()
}

// book is statistics being added up. Its maps are by careerKey.
type book struct {
	Statistics
	careers   map[string]*Career
	spellings map[string]string
	judged    map[*Career][]judgedGame
}

// career returns nil for a computer or a person without a name.
func (b *book) career(player game.Player) *Career {
	key := careerKey(player)
	if key != "" && b.careers[key] == nil {
		b.careers[key] = &Career{Name: b.spellings[key]}
	}
	return b.careers[key]
}

func (b *book) addDice(r *Result) {
	if r.Typed {
		return
	}
	for _, seat := range r.Seats {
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

// addResult counts a game once for each person, however many seats bear their name.
func (b *book) addResult(r *Result) {
	b.Games++
	if r.hasPlayToJudge() && !r.Judged {
		b.Unrated++
	}
	var counted []*Career
	par := Par{Wins: float64(r.Winners.Len()) / float64(len(r.Seats))}
	for _, seat := range r.Seats {
		par.Captures += float64(seat.Captures) / float64(len(r.Seats))
	}
	for _, seat := range r.Seats {
		career := b.career(seat.Player)
		if career == nil || slices.Contains(counted, career) {
			continue
		}
		counted = append(counted, career)
		won := slices.ContainsFunc(r.Seats, func(s SeatResult) bool { return r.Winners.Has(s.Seat) && b.career(s.Player) == career })
		career.count(won)
		career.Par.Wins += par.Wins
		career.Par.Captures += par.Captures
		career.Captures += seat.Captures
		career.Captured += seat.Captured
		career.ByRules = countIn(career.ByRules, r.Rules, won, par)
		var met []Opponent
		for _, other := range r.Seats {
			opponent := opponentOf(other.Player)
			opponent.Name = b.spellings[careerKey(other.Player)]
			if !seat.Side.Has(other.Seat) && b.career(other.Player) != career && !slices.Contains(met, opponent) {
				met = append(met, opponent)
				career.ByOpponent = countIn(career.ByOpponent, opponent, won, par)
			}
		}
		if seat.Play != nil {
			b.addPlay(career, r, seat)
		}
	}
}

func (b *book) addPlay(career *Career, r *Result, seat SeatResult) {
	b.judged[career] = append(b.judged[career], judgedGame{r.Path, seat.Play})
	if played := seat.Play.Performance; !seat.Aided && played.Decisions > 0 {
		career.Performance = career.Performance.Then(played)
		career.Rated = append(career.Rated, RatedGame{
			Path: r.Path, Created: r.Created, Decisions: played.Decisions, ErrorRate: seat.Play.Error / float64(played.Decisions),
			Rating: played.Rating(), After: career.Performance.Rating(),
		})
	}
}

func (b *book) close() *Statistics {
	for _, career := range b.careers {
		career.Habits = habitsOf(b.judged[career])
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

func countIn[Key comparable](splits []Split[Key], key Key, won bool, par Par) []Split[Key] {
	at := slices.IndexFunc(splits, func(s Split[Key]) bool { return s.Key == key })
	if at < 0 {
		at, splits = len(splits), append(splits, Split[Key]{Key: key})
	}
	splits[at].count(won)
	splits[at].ParWins += par.Wins
	return splits
}

func mostPlayedFirst[Key comparable](splits []Split[Key]) {
	slices.SortStableFunc(splits, func(a, b Split[Key]) int { return b.Games - a.Games })
}
