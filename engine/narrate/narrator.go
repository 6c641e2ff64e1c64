// Package narrate puts a game into words, in the player's language and the
// vocabulary of its rules. Its texts are plain, and have no final full stop.
package narrate

import (
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/resources"
)

type args = resources.Args

// Narrator words one game. It is a small value, safe for concurrent use.
type Narrator struct {
	words   resources.Translator
	rules   engine.Rules
	players game.Seating
	// unnumbered is set where the squares show no numbers.
	unnumbered bool
}

// For returns a narrator for these players. Only their names and characters matter.
func For(language resources.Language, rules engine.Rules, players game.Seating) Narrator {
	return Narrator{words: resources.Translator{Language: language, RuleSet: rules.Base.String()}, rules: rules, players: players}
}

// Unnamed returns a narrator that calls each seat by its colour.
func Unnamed(language resources.Language, rules engine.Rules) Narrator {
	return For(language, rules, game.Seating{})
}

// Unnumbered returns a narrator whose refusals say "on that square", for a board that rings the square and shows no numbers.
func (n Narrator) Unnumbered() Narrator {
	n.unnumbered = true
	return n
}

// Brief returns a narrator for the ear, which follows a game step by step and says nothing twice:
// "Karma 3", and then "24 to 27".
func (n Narrator) Brief() Narrator {
	n.words.Brief = true
	return n
}

// Words returns the narrator's language and vocabulary.
func (n Narrator) Words() resources.Translator { return n.words }

// Colour returns the name of a seat's colour.
func (n Narrator) Colour(seat engine.Seat) string {
	return n.words.Text("common.colour." + seat.String())
}

// Name returns the player's name, or else that of the animal who plays a
// computer's character, or else the colour's. An animal whose name another seat
// has too gets its colour added. It is [Printable], and so fit to go into a sentence.
func (n Narrator) Name(seat engine.Seat) string {
	name, animal := n.called(n.players[seat])
	if name == "" {
		return n.Colour(seat)
	}
	if !animal {
		return name
	}
	for other, player := range n.players {
		if theirs, _ := n.called(player); engine.Seat(other) != seat && strings.EqualFold(theirs, name) {
			return n.words.Text("cast.namesake", args{"Name": name, "Colour": n.Colour(seat)})
		}
	}
	return name
}

// called returns a player's own name or an animal's, and "" if it has neither.
func (n Narrator) called(player game.Player) (name string, animal bool) {
	if name := Printable(player.Name); strings.TrimSpace(name) != "" {
		return name, false
	}
	if id := "cast." + player.Character + ".name"; player.Computer && n.words.Has(id) {
		return n.words.Text(id), true
	}
	return "", false
}

// Names returns the names of one or more seats, as in "Ann and Red".
func (n Narrator) Names(seats engine.SeatSet) string {
	var names []string
	for seat := range seats.All() {
		names = append(names, n.Name(seat))
	}
	return n.list(names)
}

// EntryRoll words the roll that enters a pawn: "a 5", or "a 1 or a 6".
func (n Narrator) EntryRoll() string {
	return n.words.Text("narrate.entry_roll." + n.rules.Value("enter-on"))
}

// Play words the moves that are made one after another from a position, as in
// "from 12 to 17, then enter a piece". It stops at an illegal one.
func (n Narrator) Play(from engine.Position, moves []engine.Move) string {
	text := n.words.Text("narrate.play.none")
	for i, move := range moves {
		after, _, err := from.Play(move)
		if err != nil {
			break
		}
		if next := n.move(move, from.Square(move.Pawn), after.Square(move.Pawn)); i == 0 {
			text = next
		} else {
			text = n.words.Text("narrate.then", args{"First": text, "Last": next})
		}
		from = after
	}
	return text
}

func (n Narrator) move(move engine.Move, from, to engine.Square) string {
	text := n.words.Text("narrate.play.move", args{"From": n.square("from", from), "To": n.square("to", to)})
	if from == engine.Nest {
		text = n.words.Text("narrate.play.enter")
	} else if to == engine.Goal {
		text = n.words.Text("narrate.play.goal", args{"From": n.square("from", from)})
	}
	var spared []string
	for seat := range n.rules.Board.Seats().All() {
		if move.Spare&seat.Pawns() != 0 {
			spared = append(spared, n.Name(seat))
		}
	}
	if len(spared) > 0 {
		text = n.words.Text("narrate.play.sparing", args{"Move": text, "Other": strings.Join(spared, ", ")})
	}
	return text
}

// square words a track or ramp square after "from", "to" or "on".
func (n Narrator) square(preposition string, square engine.Square) string {
	if ramp := square.Ramp(); ramp > 0 {
		return n.words.Text("narrate.square."+preposition+"_ramp", args{"N": ramp})
	}
	return n.words.Text("narrate.square."+preposition+"_track", args{"N": square.Track()})
}

// list joins parts as "a, b and c".
func (n Narrator) list(parts []string) string {
	last := len(parts) - 1
	if last <= 0 {
		return strings.Join(parts, "")
	}
	return n.words.Text("narrate.and", args{"First": strings.Join(parts[:last], ", "), "Last": parts[last]})
}
