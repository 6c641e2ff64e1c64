package puzzle

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/engine/textfile"
)

// PerDifficulty is how many puzzles solved at the first try lead to harder ones.
const PerDifficulty = 5

// Progress is how far a player has come in one set of rules.
type Progress struct {
	// Met counts the endless puzzles that were answered, and Solved those that were right at the first try.
	Met    int `toml:"met,omitempty"`
	Solved int `toml:"solved,omitempty"`
	// Days has each day whose puzzle was solved, as in "2026-12-26".
	Days []string `toml:"days,omitempty"`
	// Kind is the id of the kind of the last endless puzzle, from which the next differs.
	Kind string `toml:"kind,omitempty"`
	// Failed has the endless puzzles that are to come back.
	Failed []Failed `toml:"failed,omitempty"`
}

// Failed is an endless puzzle that comes back once Due puzzles have been met.
type Failed struct {
	// Position is the text of an [engine.Situation].
	Position string `toml:"position"`
	Due      int    `toml:"due"`
}

// failedRest is how many other puzzles come before a failed one does again.
const failedRest = 3

// Due returns the text of a failed puzzle whose turn has come, for [From].
func (p Progress) Due() (text string, due bool) {
	for _, failed := range p.Failed {
		if failed.Due <= p.Met {
			return failed.Position, true
		}
	}
	return "", false
}

// Next returns the wish for the player's next new endless puzzle.
func (p Progress) Next(rules engine.Rules) Wish {
	wish := Wish{Rules: rules, Seed: strconv.Itoa(p.Met + 1), Difficulty: p.Difficulty()}
	if kind, known := review.ParseSlip(p.Kind); known {
		wish.Unlike = &kind
	}
	return wish
}

// Difficulty returns that of the player's endless puzzles.
func (p Progress) Difficulty() Difficulty {
	return min(Easiest+Difficulty(p.Solved/PerDifficulty), Hardest)
}

// SolvedOn reports whether the puzzle of a calendar day has been solved.
func (p Progress) SolvedOn(day time.Time) bool {
	return slices.Contains(p.Days, day.Format(time.DateOnly))
}

// Run is some progress, and whose it is. A player who starts afresh gets a new one.
type Run struct {
	Player household.ID `toml:"player"`
	Rules  string       `toml:"rules"`
	Begun  time.Time    `toml:"begun"`
	Progress
	// LastDay is all that format 1 has of Days.
	LastDay string `toml:"day,omitempty"`
}

func (r *Run) of(player household.Player) bool {
	return slices.Contains(player.IDs(), r.Player) && !r.Begun.Before(player.Since())
}

// Book is the content of puzzles.toml.
type Book struct {
	// Chosen is the rules that were chosen last, as the settings name rules.
	Chosen string `toml:"chosen,omitempty"`
	// Mended has the [Mistake.Key] of each mistake that is to come back no more.
	Mended []string `toml:"mended,multiline,omitempty"`
	// Shown has the keys of those whose answer has been given away since they were last solved.
	Shown []string `toml:"shown,multiline,omitempty"`
	Runs  []Run    `toml:"series,omitempty"`
}

// File describes puzzles.toml.
var File = textfile.StructSpec("puzzles.toml", 2, 1<<20, (*Book).check)

func (b *Book) check(c textfile.Checker) {
	for i := range b.Mended {
		b.Mended[i] = textfile.Lower(b.Mended[i])
	}
	for i := range b.Shown {
		b.Shown[i] = textfile.Lower(b.Shown[i])
	}
	for i := range b.Runs {
		b.Runs[i].check(c.Entry("series", i))
	}
}

func (r *Run) check(c textfile.Checker) {
	const most = 1_000_000
	r.Player, r.Rules = textfile.Lower(r.Player), textfile.Lower(r.Rules)
	if _, err := engine.ParseRules(r.Rules); err != nil {
		textfile.Wrong(c, "rules", r.Rules, "")
	}
	if r.Solved < 0 || r.Solved > most {
		textfile.Wrong(c, "solved", r.Solved, "")
		r.Solved = 0
	}
	if r.Met < r.Solved || r.Met > most {
		textfile.Wrong(c, "met", r.Met, "")
		r.Met = r.Solved
	}
	wrongDay := func(key, day string) bool {
		_, err := time.Parse(time.DateOnly, day)
		if err != nil {
			textfile.Wrong(c, key, day, time.DateOnly)
		}
		return err != nil
	}
	r.Days = slices.DeleteFunc(r.Days, func(day string) bool { return wrongDay("days", day) })
	if r.LastDay != "" && !wrongDay("day", r.LastDay) {
		r.Days = append(r.Days, r.LastDay)
	}
	r.LastDay = ""
	r.Failed = slices.DeleteFunc(r.Failed, func(failed Failed) bool {
		situation, err := engine.ParseSituation(failed.Position)
		if err != nil || !situation.Rolled() {
			textfile.Wrong(c, "failed", failed.Position, "")
			return true
		}
		return false
	})
	for i, failed := range r.Failed {
		situation, _ := engine.ParseSituation(failed.Position)
		r.Failed[i].Position = situation.String() // as an answer will name it
	}
}

// Progress adds up a player's runs in some rules, with those of anyone merged into them.
func (b Book) Progress(player household.Player, rules engine.Rules) Progress {
	return b.sum(func(r *Run) bool { return r.of(player) && r.Rules == rules.String() })
}

// Total is [Book.Progress] in all rules together.
func (b Book) Total(player household.Player) Progress {
	return b.sum(func(r *Run) bool { return r.of(player) })
}

func (b Book) sum(counts func(*Run) bool) (sum Progress) {
	for _, r := range b.Runs {
		if counts(&r) {
			sum = Progress{sum.Met + r.Met, sum.Solved + r.Solved, append(sum.Days, r.Days...), cmp.Or(sum.Kind, r.Kind), append(sum.Failed, r.Failed...)}
		}
	}
	return sum
}

// NoteAnswer notes the first answer to an endless puzzle. One that is failed comes back.
func (b *Book) NoteAnswer(player household.Player, p *Puzzle, now time.Time, right bool) {
	rules, text := p.Start.Rules(), p.String()
	b.Drop(player, text)
	r := b.run(player, rules, now)
	r.Met++
	r.Kind = p.Kind.String()
	if right {
		r.Solved++
	} else {
		r.Failed = append(r.Failed, Failed{text, b.Progress(player, rules).Met + failedRest})
	}
}

// Drop keeps a failed puzzle from coming back.
func (b *Book) Drop(player household.Player, text string) {
	for i := range b.Runs {
		if r := &b.Runs[i]; r.of(player) {
			r.Failed = slices.DeleteFunc(slices.Clone(r.Failed), func(failed Failed) bool { return failed.Position == text })
		}
	}
}

// NoteDay notes that the puzzle of a day is solved.
func (b *Book) NoteDay(player household.Player, rules engine.Rules, day time.Time) {
	if !b.Progress(player, rules).SolvedOn(day) {
		r := b.run(player, rules, day)
		r.Days = append(r.Days, day.Format(time.DateOnly))
	}
}

func (b *Book) run(player household.Player, rules engine.Rules, now time.Time) *Run {
	at := slices.IndexFunc(b.Runs, func(r Run) bool { return r.of(player) && r.Rules == rules.String() })
	if at < 0 {
		at = len(b.Runs)
		b.Runs = append(b.Runs, Run{Player: player.ID, Rules: rules.String(), Begun: now.UTC().Truncate(time.Second)})
	}
	return &b.Runs[at]
}
