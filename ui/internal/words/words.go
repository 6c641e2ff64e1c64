// Package words gives screens their text, in the current language and in the
// vocabulary of the rule set being played.
package words

import (
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"

	"parcheesi/engine"
	"parcheesi/resources"
)

// Args are a message's named arguments: Args{"Name": name} fills {{.Name}}.
type Args = resources.Args

// Words looks up messages. The zero value speaks English with Classic's words.
// [resources.Term] lists the vocabulary that every message can use.
type Words struct{ resources.Translator }

// In returns the words of a language, given by its code. Anything else gives the system's.
func In(code string) Words {
	for _, known := range resources.Languages() {
		if code == string(known) {
			return Words{resources.Translator{Language: known}}
		}
	}
	// With no locale set there is nothing to follow, and English is right.
	locales, _ := systemLocales()
	return Words{resources.Translator{Language: closestTo(locales)}}
}

// closestTo returns the language that best suits the system's, which are in order of preference.
func closestTo(locales []string) resources.Language {
	var spoken []language.Tag
	for _, known := range resources.Languages() {
		spoken = append(spoken, language.Make(string(known)))
	}
	_, index := language.MatchStrings(language.NewMatcher(spoken), locales...)
	return resources.Languages()[index]
}

// For returns the same language with the vocabulary of a preset, such as "extreme".
func (w Words) For(preset string) Words {
	w.RuleSet = preset
	return w
}

// T returns a message.
func (w Words) T(id string, args ...Args) string { return w.Text(id, args...) }

// N returns the form of a message that fits count, which fills {{.Count}}.
func (w Words) N(id string, count int, args ...Args) string { return w.Plural(id, count, args...) }

// Colour returns the name of a seat's colour.
func (w Words) Colour(seat engine.Seat) string { return w.T("common.colour." + seat.String()) }

// Preset returns the name of a preset, such as "parchis".
func (w Words) Preset(preset string) string { return w.T("common.rules." + preset) }

// Level returns the name of a computer's level, such as "hard". One between two levels,
// such as "hard+3", is the lower with a plus. A yardstick keeps its own.
func (w Words) Level(level string) string {
	base, _, between := strings.Cut(level, "+")
	switch id := "common.level." + base; {
	case w.Has(id) && between:
		return w.T(id) + "+"
	case w.Has(id):
		return w.T(id)
	}
	return level
}

// Character returns the name of a computer's character, such as "buddy", or "" for none.
func (w Words) Character(id string) string { return w.optional("common.character." + id + ".name") }

// Habit returns the line that describes a character, or "" for none.
func (w Words) Habit(id string) string { return w.optional("common.character." + id + ".habit") }

// Die returns the name of a look of dice, such as "ruby", or "" for an unknown one.
func (w Words) Die(look string) string { return w.optional("common.die." + look) }

func (w Words) optional(id string) string {
	if !w.Has(id) {
		return ""
	}
	return w.T(id)
}

// Date returns a day in short, with its year.
func (w Words) Date(day time.Time) string {
	return w.T("common.date", Args{
		"Day":   day.Day(),
		"Month": w.T("common.month." + strconv.Itoa(int(day.Month()))),
		"Year":  day.Year(),
	})
}
