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
	placed := ""
	for _, field := range fields[headerFields:] {
		name, letters, _ := strings.Cut(field, "=")
		if strings.EqualFold(name, placedField) && placed == "" && letters != "" && p.rules.PlayOn {
			placed = letters
		} else if err := p.parsePlace(name, letters); err != nil {
			return Position{}, fmt.Errorf("%s: %w", clip(field), err)
		}
	}
	if err := p.parsePlacings(placed); err != nil {
		return Position{}, err
	}
	return p, nil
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

// ParseSquare reads what [Square.String] writes, in any letter case.
func ParseSquare(text string) (Square, error) {
	name := strings.ToLower(text)
	for square := Nest; square <= Goal; square++ {
		if square.String() == name {
			return square, nil
		}
	}
	return 0, fmt.Errorf("%q is not a square: use 1 to 68, r1 to r7, or goal", clip(text))
}

func (p *Position) parsePlace(name, letters string) error {
	square, err := ParseSquare(name)
	switch {
	case err != nil:
		return err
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
	case seat.Progress(square) == 0:
		return fmt.Errorf("%v never visits that square", seat)
	}
	p.arrive(nested.first(), square)
	if letter == seat.String() {
		return nil
	}
	switch {
	case p.rules.Third != ThirdCostsLastMove:
		return errors.New("lower case marks the pawn moved last, which these rules do not track")
	case seat != p.turn || p.streak == 0 || !square.OnTrack() || p.lastMoved != 0:
		return errors.New("lower case marks one track pawn of the player to roll, while the turn goes on")
	}
	p.lastMoved = nested.first().bit()
	return nil
}

// checkRoom refuses a square that holds more than the rules allow.
func (p *Position) checkRoom(square Square) error {
	here, colours, tallest := p.On(square), 0, 0
	for seat := range p.seats.All() {
		stack := (here & seat.Pawns()).Len()
		colours += min(stack, 1)
		tallest = max(tallest, stack)
	}
	switch {
	case square == Goal && PawnTally(tallest) > p.rules.PawnsToWin:
		return fmt.Errorf("a colour has finished with %d in the goal", p.rules.PawnsToWin)
	case square != Goal && p.rules.Blockade == BlockadeAnywhere && tallest > 2:
		return errors.New("a square holds at most two pawns of a colour under these rules")
	case square.Marked() && p.rules.Marks == MarksTwoPawns && here.Len() > 2:
		return errors.New("a marked square holds at most two pawns under these rules")
	case square.OnTrack() && colours > 1 && (!square.Marked() || !p.rules.queues()):
		return errors.New("two colours cannot share that square under these rules")
	}
	return nil
}

// parsePlacings settles who has finished. Their order must be given only if there are several.
func (p *Position) parsePlacings(letters string) error {
	var finished SeatSet
	for seat := range p.seats.All() {
		if p.inGoal(seat) == p.rules.PawnsToWin {
			finished |= SeatsOf(seat)
		}
	}
	order, err := parseSeats(letters)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", placedField, err)
	case finished == p.seats || finished.Len() > 1 && !p.rules.PlayOn:
		return fmt.Errorf("%v cannot all have finished", finished)
	case letters == "" && finished.Len() == 1:
		order = []Seat{finished.first()}
	case SeatsOf(order...) != finished:
		return fmt.Errorf("%s= must list the colours that have finished (%v), in their order", placedField, finished)
	}
	for _, seat := range order {
		p.place(seat)
		if p.rules.PlayOn && seat.Pawns()&^p.On(Goal)&^p.On(Nest) != 0 {
			return fmt.Errorf("%v has finished, so its other pawns are off the board", seat)
		}
	}
	switch {
	case p.over && (p.turn != order[0] || p.streak != 0):
		return fmt.Errorf("a finished game names its winner, %v, and a count of 0", order[0])
	case !p.over && finished.Has(p.turn):
		return fmt.Errorf("%v is to roll but has finished", p.turn)
	}
	return nil
}
