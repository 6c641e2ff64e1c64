package cast

import (
	"strconv"

	"parcheesi/ui/internal/words"
)

// Score is how an animal has done against one person, over the finished games that they shared.
type Score struct {
	// Games counts them all, those that a third player won and those played as partners too.
	Games int
	// Won counts the animal's wins over the person, and Lost the person's over the animal.
	Won, Lost int
}

// Lead is how an animal stands with a person. It names a table of greetings.
type Lead string

// The leads, as the animal sees them.
const (
	Strangers Lead = "first"
	Ahead     Lead = "ahead"
	Behind    Lead = "behind"
	Level     Lead = "level"
)

// Lead returns who leads.
func (s Score) Lead() Lead {
	switch {
	case s.Games == 0:
		return Strangers
	case s.Won > s.Lost:
		return Ahead
	case s.Won < s.Lost:
		return Behind
	}
	return Level
}

// Greeting returns what the animal says on sitting down with a person, or "" for Nobody.
// It changes from one game to the next.
func (a Animal) Greeting(w words.Words, person string, s Score) string {
	if a == Nobody {
		return ""
	}
	return w.T(a.GreetingID(s), s.Args(person))
}

// GreetingID returns the id of the message of [Animal.Greeting].
func (a Animal) GreetingID(s Score) string {
	lines := Lines(a.Table() + "greet." + string(s.Lead()) + ".")
	return lines[s.Games%len(lines)]
}

// Args returns what fills a line that is said to a person.
func (s Score) Args(person string) words.Args {
	return words.Args{"Other": person, "Won": s.Won, "Lost": s.Lost}
}

// Lines returns the ids of the messages that are numbered from 1 after a prefix,
// so that adding a line takes no code.
func Lines(prefix string) (ids []string) {
	for n := 1; (words.Words{}).Has(prefix + strconv.Itoa(n)); n++ {
		ids = append(ids, prefix+strconv.Itoa(n))
	}
	return ids
}
