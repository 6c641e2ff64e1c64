package engine

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const (
	// placedField lists the seats that have finished a game that is played on.
	placedField = "placed"
	// triesField counts the tries that the player to roll has used.
	triesField = "tries"
	// longestText is far more than any position needs, with every switch changed.
	longestText  = 64 << 10
	headerFields = 4
)

// ParsePosition reads position text. The places may come in any order, with
// any spacing. A position that cannot occur is refused with the cause.
func ParsePosition(text string) (Position, error) {
	if len(text) > longestText {
		return Position{}, errors.New("the position text is longer than 64 KiB")
	}
	fields := strings.Fields(strings.TrimPrefix(text, "\ufeff"))
	if len(fields) < headerFields {
		return Position{}, errors.New(`a position starts with the rules, the seats, who rolls and a count, as in "classic YBRG Y 0"`)
	}
	p, err := parseHeader(fields)
	if err != nil {
		return Position{}, err
	}
	placed, tries := "", ""
	for _, field := range fields[headerFields:] {
		name, letters, _ := strings.Cut(field, "=")
		switch {
		case strings.EqualFold(name, placedField) && placed == "" && letters != "" && p.rules.PlayOn:
			placed = letters
		case strings.EqualFold(name, triesField) && tries == "":
			tries = field
		default:
			if err := p.parsePlace(name, letters); err != nil {
				return Position{}, fmt.Errorf("%s: %w", clip(field), err)
			}
		}
	}
	if err := p.parsePlacings(placed); err != nil {
		return Position{}, err
	}
	if p.lastMoved&^p.owner.Pawns() != 0 {
		return Position{}, errLowerCase
	}
	if err := p.parseTries(tries); err != nil {
		return Position{}, fmt.Errorf("%s: %w", clip(tries), err)
	}
	return p, nil
}

var errLowerCase = errors.New("lower case marks one track pawn of the player to roll, while the turn goes on")

func (p *Position) parseTries(field string) error {
	_, count, _ := strings.Cut(field, "=")
	switch {
	case field == "":
		return nil
	case !p.rules.ThreeTries:
		return errors.New("these rules do not give three tries")
	case count != "1" && count != "2":
		return errors.New("a player can have used 1 or 2 tries")
	case p.over:
		return errors.New("the game is over")
	case p.streak != 0:
		return errors.New("a try sets the count of doubles or sixes to 0")
	case !p.stranded():
		return fmt.Errorf("%v has a pawn on the board to move, and so gets one roll", p.owner)
	}
	p.tries = count[0] - '0'
	return nil
}

func parseHeader(fields []string) (Position, error) {
	rules, err := ParseRules(fields[0])
	if err != nil {
		return Position{}, err
	}
	order, err := parseSeats(fields[1])
	if err != nil {
		return Position{}, fmt.Errorf("the seats: %w", err)
	}
	turn, err := ParseSeat(fields[2])
	if err != nil {
		return Position{}, fmt.Errorf("who rolls: %w", err)
	}
	p, err := emptyPosition(rules, SeatsOf(order...), turn)
	if err != nil {
		return Position{}, err
	}
	streak, err := strconv.ParseUint(fields[3], 10, 8)
	if err != nil || uint8(streak) > rules.longestStreak() {
		return Position{}, fmt.Errorf("the count of doubles or sixes is %q, and these rules allow 0 to %d",
			clip(fields[3]), rules.longestStreak())
	}
	p.streak = uint8(streak)
	return p, nil
}

func parseSeats(letters string) ([]Seat, error) {
	var seats []Seat
	for _, letter := range letters {
		seat, err := ParseSeat(string(letter))
		if err != nil {
			return nil, err
		}
		if SeatsOf(seats...).Has(seat) {
			return nil, fmt.Errorf("%v is listed twice", seat)
		}
		seats = append(seats, seat)
	}
	return seats, nil
}

func (p *Position) parsePlace(name, letters string) error {
	square, err := ParseSquare(name)
	switch {
	case err != nil:
		return err
	case !p.rules.Board.Has(square):
		return p.rules.Board.noSuchSquare(square)
	case square == Nest:
		return errors.New("pawns in the nest are not listed")
	case letters == "":
		return errors.New("no pawn is named, as in 12=RG")
	case p.On(square) != 0:
		return errors.New("the square is listed twice")
	}
	for _, letter := range letters {
		if err := p.parsePawn(square, string(letter)); err != nil {
			return err
		}
	}
	return p.checkRoom(square)
}

func (p *Position) parsePawn(square Square, letter string) error {
	seat, err := ParseSeat(letter)
	if err != nil {
		return err
	}
	nested := p.On(Nest) & seat.Pawns()
	switch {
	case !p.seats.Has(seat):
		return fmt.Errorf("%v is not seated", seat)
	case nested == 0:
		return fmt.Errorf("%v has a fifth pawn", seat)
	case p.rules.Board.Progress(seat, square) == 0:
		return fmt.Errorf("%v never visits that square", seat)
	}
	p.arrive(nested.first(), square)
	if letter == seat.String() {
		return nil
	}
	switch {
	case p.rules.Third != ThirdCostsLastMove:
		return errors.New("lower case marks the pawn moved last, which these rules do not track")
	case p.streak == 0 || !square.OnTrack() || p.lastMoved != 0:
		return errLowerCase
	}
	p.lastMoved = nested.first().bit()
	return nil
}
