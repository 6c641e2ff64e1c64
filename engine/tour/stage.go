// Package tour holds the tour's stages, the stars that a game earns, and how
// far each player has come. It knows nothing of screens. The words of stages and
// lands are in the translations, under their ids.
package tour

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
)

// Land is a stretch of the map.
type Land string

// Stage is one game of the tour. Its seats are given with the player as Yellow.
type Stage struct {
	// ID is stored, and never changes.
	ID   string
	Land Land
	// Good is the play that earns the second star. The next standard earns the third.
	Good review.Standard

	// rules and places are as in position text. With places the player rolls first,
	// and without them the game has its opening and the player's headStart.
	rules, places string
	headStart     engine.PawnTally
	// cast has the others, as in "R=easy:buddy G=hard:hopper".
	cast string
	// intended is the computer that stands for the stage's player when it is simulated.
	intended string
}

// All returns the stages in order. The caller must not change them.
func All() []Stage { return stages }

// Index returns the place of a stage in [All], or -1 for an unknown id.
func Index(id string) int {
	return slices.IndexFunc(stages, func(s Stage) bool { return s.ID == id })
}

// Great is the play that earns the third star.
func (s *Stage) Great() review.Standard { return s.Good + 1 }

// SetPosition reports whether the stage begins in the middle of a game.
func (s *Stage) SetPosition() bool { return s.places != "" }

// Rules returns the rules that the stage is played by.
func (s *Stage) Rules() engine.Rules { return must(engine.ParseRules(s.rules)) }

// Member is one of the cast at a stage's table.
type Member struct {
	ai.Player
	Seat    engine.Seat
	Partner bool
}

// Cast returns the others at the table, in seat order from the player's seat.
func (s *Stage) Cast(player engine.Seat) []Member {
	var cast []Member
	rules := s.Rules()
	for field := range strings.FieldsSeq(s.cast) {
		letter, who, _ := strings.Cut(field, "=")
		seat := turned(must(engine.ParseSeat(letter)), player, rules.Board)
		cast = append(cast, Member{must(ai.ParsePlayer(who)), seat, rules.Side(player).Has(seat)})
	}
	return cast
}

// Seat returns the favourite seat if the stage's board has it, and else Yellow.
func (s *Stage) Seat(favourite engine.Seat) engine.Seat {
	if s.Rules().Board.Seats().Has(favourite) {
		return favourite
	}
	return engine.Yellow
}

// Setup returns the stage's game, turned round the board until a person sits in one of its seats.
func (s *Stage) Setup(seat engine.Seat, person game.Player) game.Setup {
	setup := game.Setup{Rules: s.Rules(), Seats: engine.SeatsOf(seat)}
	setup.SetPlayer(seat, person)
	setup.HeadStart[seat] = s.headStart
	for _, member := range s.Cast(seat) {
		setup.Seats |= engine.SeatsOf(member.Seat)
		setup.SetPlayer(member.Seat, game.Player{Computer: true, Level: member.Level.String(), Character: member.Character.String()})
	}
	if s.SetPosition() {
		text := fmt.Sprintf("%v %v %v 0 %s", setup.Rules, setup.Seats, seat, s.placesFor(seat, setup.Rules.Board))
		start := must(engine.ParsePosition(text))
		setup.Start = &start
	}
	return setup
}

func turned(seat, by engine.Seat, board engine.Board) engine.Seat {
	return (seat + by) % engine.Seat(board.Seats().Len())
}

func (s *Stage) placesFor(player engine.Seat, board engine.Board) string {
	var places []string
	for place := range strings.FieldsSeq(s.places) {
		square, pawns, _ := strings.Cut(place, "=")
		if number, err := strconv.Atoi(square); err == nil {
			square = strconv.Itoa((number-1+int(player)*board.TrackSquares()/board.Seats().Len())%board.TrackSquares() + 1)
		}
		place = square + "="
		for _, letter := range pawns {
			place += turned(must(engine.ParseSeat(string(letter))), player, board).String()
		}
		places = append(places, place)
	}
	return strings.Join(places, " ")
}

// must is for reading the built-in stages, which a test does in every seat.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("a built-in stage: %v", err))
	}
	return value
}
