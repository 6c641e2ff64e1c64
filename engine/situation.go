package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// rollField is how the text of a [Situation] begins its roll.
const rollField = "roll="

// Situation is a position between two rolls, and the roll that has fallen there.
type Situation struct {
	Start Position
	// Roll is zero if none has.
	Roll Roll
}

// ParseSituation reads position text, which may have a roll among its places, as in "ludo YR Y 0 10=Y roll=4".
func ParseSituation(text string) (Situation, error) {
	isRoll := func(field string) bool { return strings.HasPrefix(strings.ToLower(field), rollField) }
	fields := strings.Fields(text)
	at := slices.IndexFunc(fields, isRoll)
	if at < 0 || len(text) > longestText {
		start, err := ParsePosition(text)
		return Situation{Start: start}, err
	}
	roll, err := ParseRoll(fields[at][len(rollField):])
	if err != nil {
		return Situation{}, err
	}
	fields = slices.Delete(fields, at, at+1)
	if slices.ContainsFunc(fields, isRoll) {
		return Situation{}, errors.New("the roll is given twice")
	}
	start, err := ParsePosition(strings.Join(fields, " "))
	if err != nil {
		return Situation{}, err
	}
	if _, _, err := start.Roll(roll); err != nil {
		return Situation{}, fmt.Errorf("%s%v: %w", rollField, roll, err)
	}
	return Situation{start, roll}, nil
}

// String returns the position text, followed by the roll if there is one.
func (s Situation) String() string {
	if !s.Rolled() {
		return s.Start.String()
	}
	return s.Start.String() + " " + rollField + s.Roll.String()
}

// Rolled reports whether there is a roll.
func (s Situation) Rolled() bool { return s.Roll != Roll{} }

// Position returns the position after the roll, or Start if there is none.
func (s Situation) Position() Position {
	position := s.Start
	if s.Rolled() {
		position.RollUnchecked(s.Roll)
	}
	return position
}
