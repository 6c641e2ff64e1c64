package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/textfile"
)

// writtenMove is a move as a record has it, with the squares that it claims.
type writtenMove struct {
	engine.Move
	from, to engine.Square
}

var errMoveForm = errors.New(`a move is written as in "Y moves Y1 by 3 from 12 to 15"`)

// parseMove reads "Y1 by 3 from 12 to 15", and then perhaps "sparing R1 R2".
func parseMove(words []string) (writtenMove, error) {
	const plain = 7
	if len(words) < plain || words[1] != "by" || words[3] != "from" || words[5] != "to" {
		return writtenMove{}, errMoveForm
	}
	steps, err := strconv.ParseUint(words[2], 10, 8)
	if err != nil {
		return writtenMove{}, errMoveForm
	}
	pawn, pawnErr := parsePawn(words[0])
	from, fromErr := engine.ParseSquare(words[4])
	to, toErr := engine.ParseSquare(words[6])
	spare, spareErr := parseSpared(words[plain:])
	move := engine.Move{Pawn: pawn, Steps: engine.Steps(steps), Spare: spare}
	return writtenMove{move, from, to}, cmp.Or(pawnErr, fromErr, toErr, spareErr)
}

func parseSpared(words []string) (spared engine.PawnSet, err error) {
	if len(words) == 0 {
		return 0, nil
	}
	if words[0] != "sparing" || len(words) == 1 {
		return 0, errMoveForm
	}
	for _, word := range words[1:] {
		pawn, err := parsePawn(word)
		if err != nil {
			return 0, err
		}
		spared |= engine.PawnsOf(pawn)
	}
	return spared, nil
}

func parsePawn(word string) (engine.Pawn, error) {
	if len(word) == 2 && word[1] >= '1' && word[1] <= '4' {
		if seat, err := engine.ParseSeat(word[:1]); err == nil {
			return seat.Pawn(int(word[1] - '1')), nil
		}
	}
	return 0, fmt.Errorf("%q is not a pawn, such as Y1 or G4", textfile.Clip(word))
}

// parsePlayer reads "person" or "computer", and then pairs of a key and its
// text. Cased are the same words in their own letter case, which a name keeps.
func parsePlayer(words, cased []string) (player Player, err error) {
	if len(words)%2 == 0 || words[0] != "person" && words[0] != "computer" {
		return Player{}, errors.New(`a player is written as in: person name "Ann", or: computer level "hard"`)
	}
	player.Computer = words[0] == "computer"
	for i := 1; i < len(words) && err == nil; i += 2 {
		// A copy lets go of the record's text, which a player in a list of games would keep alive.
		switch text := strings.Clone(words[i+1]); words[i] {
		case "name":
			player.Name = strings.Clone(cased[i+1])
		case "level":
			player.Level = text
		case "character":
			player.Character = text
		case "die":
			player.Die = text
		case "help":
			player.Help, err = parseHelp(strings.Fields(text))
		default:
			err = fmt.Errorf("a player has no %q: use name, level, character, die or help", textfile.Clip(words[i]))
		}
	}
	return player, cmp.Or(err, player.check())
}

// noHelp is the word for a [Help] with nothing on.
const noHelp = "no-help"

// hand is one field of a [Help], and its word in a record.
type hand struct {
	word string
	on   *bool
}

func (h *Help) hands() []hand {
	return []hand{{"auto-roll", &h.AutoRoll}, {"auto-forced", &h.AutoForced}, {"good-move", &h.GoodMove}}
}

func parseHelp(words []string) (help Help, err error) {
	hands := help.hands()
	for _, word := range words {
		if at := slices.IndexFunc(hands, func(h hand) bool { return strings.EqualFold(h.word, word) }); at >= 0 {
			*hands[at].on = true
		} else if !strings.EqualFold(word, noHelp) {
			return help, fmt.Errorf("unknown help %q: use auto-roll, auto-forced, good-move or %s", textfile.Clip(word), noHelp)
		}
	}
	return help, nil
}
