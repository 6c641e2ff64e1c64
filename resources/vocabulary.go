package resources

import (
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
)

const (
	vocabularyFile = "vocabulary.toml"
	defaultRuleSet = "classic"
)

// Term is what one rule set calls a part of the game, in one language. Every
// message can use six of them: .Pawn, .Nest, .Entry, .Marked, .Ramp and .Goal.
// {{.Ramp}} is the bare word. The other forms carry their article and
// preposition, so a message never has to know a word's gender or whether it is
// a name. Within a language, all its words for a pawn are of one gender.
type Term struct {
	Bare Phrase // ramp, pasillo
	Many Phrase // ramps, pasillos
	A    Phrase // a ramp, un pasillo
	The  Phrase // the ramp, el pasillo
	To   Phrase // to the ramp, al pasillo
	From Phrase // from the ramp, del pasillo
	In   Phrase // on the ramp, en el pasillo
}

// String returns the bare word.
func (t Term) String() string { return string(t.Bare) }

// Phrase is one form of a [Term].
type Phrase string

// Cap returns the phrase as it begins a sentence: {{.Pawn.A.Cap}}.
func (p Phrase) Cap() string {
	if p == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(string(p))
	return string(unicode.ToUpper(first)) + string(p[size:])
}

func parseVocabularies(text []byte) (map[string]Args, error) {
	var ruleSets map[string]map[string]Term
	if err := toml.Unmarshal(text, &ruleSets); err != nil {
		return nil, err
	}
	vocabularies := map[string]Args{}
	for ruleSet, terms := range ruleSets {
		vocabularies[ruleSet] = Args{}
		for name, term := range terms {
			vocabularies[ruleSet][name] = term
		}
	}
	return vocabularies, nil
}

func (c *catalogue) vocabulary(ruleSet string) Args {
	if terms, known := c.vocabularies[ruleSet]; known {
		return terms
	}
	return c.vocabularies[defaultRuleSet]
}
