package cast

import (
	"strconv"

	"parcheesi/ui/internal/words"
)

// Tally is how an animal has done against one person, over the finished games that they shared.
type Tally struct {
	// Games counts them all, those that a third player won and those played as partners too.
	Games int
	// Won counts the animal's wins over the person, and Lost the person's over the animal.
	Won, Lost int
}

// Standing is how an animal stands with a person. It names a table of greetings.
type Standing string

// The standings, as the animal sees them.
const (
	Strangers Standing = "first"
	Ahead     Standing = "ahead"
	Behind    Standing = "behind"
	Level     Standing = "level"
)

// Standing returns who leads.
func (t Tally) Standing() Standing {
	switch {
	case t.Games == 0:
		return Strangers
	case t.Won > t.Lost:
		return Ahead
	case t.Won < t.Lost:
		return Behind
	}
	return Level
}

// Greeting returns what the animal says on sitting down with a person, or "" for Nobody.
// It changes from one game to the next.
func (a Animal) Greeting(w words.Words, person string, t Tally) string {
	if a == Nobody {
		return ""
	}
	return w.T(a.GreetingID(t), t.Args(person))
}

// GreetingID returns the id of the message of [Animal.Greeting].
func (a Animal) GreetingID(t Tally) string {
	lines := Lines(a.Table() + "greet." + string(t.Standing()) + ".")
	return lines[t.Games%len(lines)]
}

// Args returns what fills a line that is said to a person.
func (t Tally) Args(person string) words.Args {
	return words.Args{"Other": person, "Won": t.Won, "Lost": t.Lost}
}

// Lines returns the ids of the messages that are numbered from 1 after a prefix,
// so that adding a line takes no code.
func Lines(prefix string) (ids []string) {
	for n := 1; (words.Words{}).Has(prefix + strconv.Itoa(n)); n++ {
		ids = append(ids, prefix+strconv.Itoa(n))
	}
	return ids
}
