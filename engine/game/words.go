package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"parcheesi/engine"
	"parcheesi/engine/internal/textfile"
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

// parsePlayer reads "person" or "computer", and then pairs of a key and its text.
func parsePlayer(words []string) (Player, error) {
	if len(words)%2 == 0 || words[0] != "person" && words[0] != "computer" {
		return Player{}, errors.New(`a player is written as in: person name "Ann", or: computer level "hard"`)
	}
	player := Player{Computer: words[0] == "computer"}
	fields := player.fields()
	for pair := range slices.Chunk(words[1:], 2) {
		at := slices.IndexFunc(fields, func(field playerField) bool { return field.key == pair[0] })
		if at < 0 {
			return Player{}, fmt.Errorf("a player has no %q: use name, level, character or die", textfile.Clip(pair[0]))
		}
		*fields[at].value = pair[1]
	}
	return player, player.check()
}
