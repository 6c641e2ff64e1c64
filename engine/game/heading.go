package game

import (
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/textfile"
)

// readHeading reads up to the first step, and returns the game at its start.
func readHeading(lines *scanner) (*Game, error) {
	if err := readVersion(lines); err != nil {
		return nil, err
	}
	g := &Game{}
	seen := map[string]bool{}
	last := lines.number
	for lines.next(); !lines.done && !lines.atStep(); lines.next() {
		err := lines.err
		if err == nil {
			err = g.readField(lines, seen)
		}
		if errors.Is(err, ErrNewer) {
			return nil, err
		} else if err != nil {
			return nil, &Damage{Line: lines.number, Fault: BadHeading, Cause: err}
		}
		last = lines.number
	}
	if err := g.finishHeading(seen); err != nil {
		return nil, &Damage{Line: last, Fault: BadHeading, Cause: err}
	}
	return g, nil
}

func readVersion(lines *scanner) error {
	lines.next()
	if words := lines.words; len(words) >= 3 && words[0] == "parcheesi" && words[1] == "record" {
		version, _ := strconv.Atoi(words[2])
		if version > newestFormat {
			return fmt.Errorf("%w: it has format %d, and this program reads up to %d", ErrNewer, version, newestFormat)
		}
		if version > 0 && len(words) == 3 && lines.err == nil {
			return nil
		}
	}
	cause := errors.New(`this is not a Parcheesi record, which begins with "parcheesi record 1"`)
	return &Damage{Line: max(lines.number, 1), Fault: NotARecord, Cause: cause}
}

func (g *Game) readField(line *scanner, seen map[string]bool) (err error) {
	words := line.words
	key, value := words[0], strings.Join(words[1:], " ")
	if seen[key] && key != "seat" && key != "head-start" {
		return fmt.Errorf("%s is given twice", key)
	}
	seen[key] = true
	switch key {
	case "id":
		g.id, err = parseID(value)
	case "created":
		g.created, err = parseTime(value)
	case "played":
		g.played, err = parseTime(value)
	case "minutes":
		g.setup.Minutes, err = parseCount(key, value, MaxMinutes)
	case "seconds-played":
		var seconds int
		seconds, err = parseCount(key, value, math.MaxInt32)
		g.playTime = time.Duration(seconds) * time.Second
	case "rules":
		g.setup.Rules, err = engine.ParseRules(value)
	case "revision":
		g.revision, err = parseRevision(value)
	case "house-rules":
		g.setup.RulesName = strings.Clone(strings.Join(line.cased[1:], " "))
		err = checkTexts(g.setup.RulesName)
	case "table":
		g.setup.Gentle, err = parseEither(key, value, "normal", "gentle")
	case "head-start":
		err = g.setup.readHeadStart(words[1:])
	case "start":
		g.setup.Start, err = parseStart(line.cased[1:])
	case "first-roll":
		g.setup.FirstRoll, err = engine.ParseRoll(value)
	case "mode":
		g.setup.Practice, err = parseEither(key, value, "normal", "practice")
	case "dice":
		g.setup.TypedDice, err = parseEither(key, value, "seeded", "typed")
	case "seed":
		g.seed, err = dice.ParseSeed(value)
	case "seat":
		err = g.setup.readSeat(words[1:], line.cased[1:])
	default:
		err = fmt.Errorf("%q is no part of a record's heading", textfile.Clip(key))
	}
	return err
}

func (g *Game) finishHeading(seen map[string]bool) error {
	for _, key := range []string{"id", "created", "rules", "revision", "dice", "seed", "seat"} {
		if !seen[key] {
			return fmt.Errorf("the heading has no %s line", key)
		}
	}
	if start := g.setup.Start; start != nil && (start.Rules() != g.setup.Rules || start.Seats() != g.setup.Seats) {
		return errors.New("the start position has other rules or seats than the heading")
	}
	for seat, pawns := range g.setup.HeadStart {
		if pawns > 0 && (g.setup.Start != nil || !g.setup.Seats.Has(engine.Seat(seat))) {
			return fmt.Errorf("%v has a head start, which needs its seat in use and no start position", engine.Seat(seat))
		}
	}
	return g.begin()
}

func (s *Setup) readSeat(words, cased []string) error {
	if len(words) == 0 {
		return errors.New("the seat has no letter")
	}
	seat, err := engine.ParseSeat(words[0])
	if err != nil {
		return err
	}
	if s.Seats.Has(seat) {
		return fmt.Errorf("seat %v is given twice", seat)
	}
	s.Seats |= engine.SeatsOf(seat)
	player, err := parsePlayer(words[1:], cased[1:])
	s.SetPlayer(seat, player)
	return err
}

func (s *Setup) readHeadStart(words []string) error {
	errForm := fmt.Errorf(`a head start is written as in "head-start Y 2", with up to %d pawns`, MaxHeadStart)
	if len(words) != 2 {
		return errForm
	}
	seat, err := engine.ParseSeat(words[0])
	if err != nil {
		return err
	}
	pawns, err := strconv.ParseUint(words[1], 10, 8)
	if err != nil || engine.PawnTally(pawns) > MaxHeadStart {
		return errForm
	}
	if s.HeadStart[seat] != 0 {
		return fmt.Errorf("the head start of %v is given twice", seat)
	}
	s.HeadStart[seat] = engine.PawnTally(pawns)
	return nil
}

// parseStart takes the words in their own letter case, which matters in position text.
func parseStart(cased []string) (*engine.Position, error) {
	text, _, _ := strings.Cut(strings.Join(cased, " "), "#")
	start, err := engine.ParsePosition(text)
	return &start, err
}

func parseID(text string) (ID, error) {
	id, err := hex.DecodeString(text)
	if err != nil || len(id) != idBytes {
		return "", fmt.Errorf("an id is %d hex digits", 2*idBytes)
	}
	return ID(hex.EncodeToString(id)), nil
}

func parseTime(text string) (time.Time, error) {
	at, err := time.Parse(time.RFC3339, strings.ToUpper(text))
	at = at.UTC().Truncate(time.Second)
	if err != nil || at.Year() < 0 || at.Year() > 9999 {
		return at, fmt.Errorf("%q is not a time such as 2026-12-25T18:30:00Z", textfile.Clip(text))
	}
	return at, nil
}

func parseRevision(text string) (int, error) {
	revision, err := strconv.Atoi(text)
	if err != nil || revision < 1 {
		return 0, errors.New("a revision is a number from 1")
	}
	if revision > RulesRevision {
		return 0, fmt.Errorf("%w: it has revision %d of the rules, and this program has %d", ErrNewer, revision, RulesRevision)
	}
	return revision, nil
}

func parseEither(key, value, off, on string) (bool, error) {
	if value != off && value != on {
		return false, fmt.Errorf("%s cannot be %q: use %s or %s", key, textfile.Clip(value), off, on)
	}
	return value == on, nil
}
