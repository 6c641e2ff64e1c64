package resources

import (
	"regexp"
	"slices"
	"testing"
)

// countedNoun finds an argument before a noun that is counted, as in "{{.Count}} games".
var countedNoun = regexp.MustCompile(`\{\{\.(\w+)\}\}[ \x{a0}](?:(?:game|roll|move|capture|win|square|step|point|turn|time|player|character|record|lesson|change|pawn|piece|minute|` +
	`partida|tirada|jugada|captura|casilla|paso|punto|turno|ficha|minuto|cambio)s|dice|dados|veces|jugadores|caracteres)\b`)

// neverOne lists the messages whose figure is never a plain 1: it is a large
// limit, has decimals, or is the greater of two counts from 1 up.
var neverOne = []string{
	"advice.account.erred", "advice.account.lucky", "advice.account.outplayed", "advice.account.unlucky",
	"advice.dice.rolls", "advice.dice.uneven", "advice.reason.captures_more", "advice.reason.risks_less", "advice.report.decision",
	"narrate.problem.long_name", "narrate.problem.rules_name", "newgame.length",
}

func TestEveryCountBeforeANounChoosesItsPlural(t *testing.T) {
	// In English a name stands before verbs that look like these nouns.
	names := []string{"Name", "Names", "Who", "Other", "Colour", "Pawn"}
	for _, lang := range Languages() {
		for id, message := range (Translator{Language: lang}).catalogue().messages {
			for _, match := range countedNoun.FindAllStringSubmatch(message.Other, -1) {
				chooses := match[1] == "Count" && message.One != ""
				if !chooses && !slices.Contains(names, match[1]) && !slices.Contains(neverOne, id) {
					t.Errorf("%s in %s would read wrongly for 1: %s", id, lang, match[0])
				}
			}
		}
	}
}
