package puzzle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/engine/stored"
)

// PerDifficulty is how many puzzles solved at the first try lead to harder ones.
const PerDifficulty = 5

// Standing is how far a player has come in one set of rules.
type Standing struct {
	// Met counts the endless puzzles that were answered, and Solved those that were right at the first try.
	Met    int `toml:"met,omitempty"`
	Solved int `toml:"solved,omitempty"`
	// Day is the last day whose puzzle was solved, as in "2026-12-26".
	Day string `toml:"day,omitempty"`
}

// Difficulty returns that of the player's endless puzzles.
func (s Standing) Difficulty() Difficulty {
	return min(Easiest+Difficulty(s.Solved/PerDifficulty), Hardest)
}

// Next returns the wish for the player's next endless puzzle.
func (s Standing) Next(rules engine.Rules) Wish {
	return Wish{Rules: rules, Seed: strconv.Itoa(s.Met + 1), Difficulty: s.Difficulty()}
}

// SolvedOn reports whether the puzzle of a calendar day is the last that was solved.
func (s Standing) SolvedOn(day time.Time) bool { return s.Day == day.Format(time.DateOnly) }

// series is a standing, and whose it is. A player who starts afresh gets a new one.
type series struct {
	Player household.ID `toml:"player"`
	Rules  string       `toml:"rules"`
	Begun  time.Time    `toml:"begun"`
	Standing
}

func (s *series) of(player household.Player, rules engine.Rules) bool {
	return s.Rules == rules.String() && slices.Contains(player.IDs(), s.Player) && !s.Begun.Before(player.Since())
}

// notes is the content of puzzles.toml.
type notes struct {
	// Chosen is the rules that were chosen last, as the settings name rules.
	Chosen string `toml:"chosen,omitempty"`
	// Mended has the [Mistake.Key] of each mistake that is to come back no more.
	Mended []string `toml:"mended,multiline,omitempty"`
	Series []series `toml:"series,omitempty"`
}

var file = stored.Spec[notes]{Name: "puzzles.toml", Format: 1, Limit: 1 << 20, Check: (*notes).check}

func (n *notes) check() error {
	for i := range n.Mended {
		n.Mended[i] = strings.ToLower(n.Mended[i])
	}
	const most = 1_000_000
	for i := range n.Series {
		s := &n.Series[i]
		if s.Rules = strings.ToLower(s.Rules); s.Solved < 0 || s.Solved > s.Met || s.Met > most {
			return fmt.Errorf("series %d has counts that cannot be", i+1)
		}
		if _, err := time.Parse(time.DateOnly, s.Day); s.Day != "" && err != nil {
			return fmt.Errorf(`series %d has a day that is not written as "2026-12-26"`, i+1)
		}
	}
	return nil
}

// Book is everybody's progress. It belongs to the UI thread.
type Book struct{ file *stored.File[notes] }

// Open returns the book of a folder.
func Open(folder *stored.Folder) Book { return Book{stored.Open(folder, file)} }

// Chosen returns the rules that were chosen last, or "".
func (b Book) Chosen() string { return b.file.Get().Chosen }

// Choose notes a choice of rules.
func (b Book) Choose(rules string) error {
	return b.file.Update(func(n *notes) error {
		n.Chosen = rules
		return nil
	})
}

// Standing adds up a player's series, with those of anyone merged into them.
func (b Book) Standing(player household.Player, rules engine.Rules) (sum Standing) {
	for _, s := range b.file.Get().Series {
		if s.of(player, rules) {
			sum = Standing{sum.Met + s.Met, sum.Solved + s.Solved, max(sum.Day, s.Day)}
		}
	}
	return sum
}

// NoteAnswer notes the first answer to an endless puzzle.
func (b Book) NoteAnswer(player household.Player, rules engine.Rules, now time.Time, right bool) error {
	return b.update(player, rules, now, func(s *Standing) {
		if s.Met++; right {
			s.Solved++
		}
	})
}

// NoteDay notes that the puzzle of a day is solved.
func (b Book) NoteDay(player household.Player, rules engine.Rules, day time.Time) error {
	return b.update(player, rules, day, func(s *Standing) { s.Day = day.Format(time.DateOnly) })
}

func (b Book) update(player household.Player, rules engine.Rules, now time.Time, change func(*Standing)) error {
	return b.file.Update(func(n *notes) error {
		at := slices.IndexFunc(n.Series, func(s series) bool { return s.of(player, rules) })
		if at < 0 {
			at = len(n.Series)
			n.Series = append(n.Series, series{Player: player.ID, Rules: rules.String(), Begun: now.UTC().Truncate(time.Second)})
		}
		change(&n.Series[at].Standing)
		return nil
	})
}

// Mistake is one of a person's worst decisions in a game.
type Mistake struct {
	review.Example
	// Key is the game's id and the decision's step, as in "10542d6a1d613cd1:87".
	Key    string
	Played time.Time
}

// Mistakes returns a player's mistakes that are not yet mended: the latest game's first, and of those the worst.
func (b Book) Mistakes(ledger *household.Ledger, player household.ID) (mistakes []Mistake) {
	mended := map[string]bool{}
	for _, key := range b.file.Get().Mended {
		mended[key] = true
	}
	for _, g := range slices.Backward(ledger.Games) {
		for _, seat := range g.Seats {
			if g.Who[seat.Seat].Person != player || seat.Play == nil {
				continue
			}
			for _, example := range seat.Play.Worst {
				if key := fmt.Sprint(g.ID, ":", example.Steps); !mended[key] {
					mistakes = append(mistakes, Mistake{example, key, g.Created})
				}
			}
		}
	}
	return mistakes
}

// Mend keeps a mistake from coming back.
func (b Book) Mend(mistake Mistake) error {
	return b.file.Update(func(n *notes) error {
		n.Mended = append(n.Mended, mistake.Key)
		return nil
	})
}
