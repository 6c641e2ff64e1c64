package game

import (
	"encoding/hex"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/internal/textfile"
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
		if version > formatVersion {
			return fmt.Errorf("%w: it has format %d, and this program reads up to %d", ErrNewer, version, formatVersion)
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
	if seen[key] && key != "seat" {
		return fmt.Errorf("%s is given twice", key)
	}
	seen[key] = true
	switch key {
	case "id":
		g.id, err = parseID(value)
	case "created":
		g.created, err = parseTime(value)
	case "rules":
		g.setup.Rules, err = engine.ParseRules(value)
	case "revision":
		g.revision, err = parseRevision(value)
	case "house-rules":
		g.setup.RulesName, err = value, checkTexts(value)
	case "start":
		g.setup.Start, err = parseStart(line.raw)
	case "first-roll":
		g.setup.FirstRoll, err = engine.ParseRoll(value)
	case "mode":
		g.setup.Practice, err = parseEither(key, value, "normal", "practice")
	case "dice":
		g.setup.TypedDice, err = parseEither(key, value, "seeded", "typed")
	case "seed":
		g.seed, err = dice.ParseSeed(value)
	case "seat":
		err = g.setup.readSeat(words[1:])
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
	return g.begin()
}

func (s *Setup) readSeat(words []string) error {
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
	s.Players[seat], err = parsePlayer(words[1:])
	return err
}

// parseStart takes the whole line, because letter case matters in position text.
func parseStart(line string) (*engine.Position, error) {
	line, _, _ = strings.Cut(line, "#")
	start, err := engine.ParsePosition(strings.Join(strings.Fields(line)[1:], " "))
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
	if at = at.UTC().Truncate(time.Second); err != nil || at.Year() < 0 || at.Year() > 9999 {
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
