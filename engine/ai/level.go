package ai

import (
	"fmt"
	"strconv"
	"strings"
)

// Level is how well a computer plays. The zero value is no level.
// Levels have no order as numbers: see [Levels] and [Level.Plus].
type Level uint8

// The levels for people to play against, then the fixed yardsticks that they are measured with.
const (
	Easy Level = iota + 1
	Medium
	Hard
	Expert
	Random
	Racer
	Careful
)

var levelNames = []string{"", "easy", "medium", "hard", "expert", "random", "racer", "careful"}

// A level holds its tenths above its base.
const (
	tenthsShift = 4
	wholeLevel  = 10
)

// Levels returns the named levels, weakest first, without the yardsticks.
func Levels() []Level { return []Level{Easy, Medium, Hard, Expert} }

// Yardsticks returns the fixed players.
func Yardsticks() []Level { return []Level{Random, Racer, Careful} }

// Yardstick reports whether the level is one of [Yardsticks].
func (l Level) Yardstick() bool { return yardsticks[l] != nil }

// Plus returns the level so many tenths of a level stronger, or weaker if
// negative, but not beyond [Easy] or [Expert]. Medium.Plus(4) makes four plays
// in ten as [Hard] would, and Medium.Plus(10) is Hard. A yardstick stays as it is.
func (l Level) Plus(tenths int) Level {
	if !l.valid() || l.Yardstick() {
		return l
	}
	const top = int(Expert-Easy) * wholeLevel
	rung := int(l.Base()-Easy)*wholeLevel + l.Tenths()
	rung += min(max(tenths, -rung), top-rung)
	return Easy + Level(rung/wholeLevel) + Level(rung%wholeLevel)<<tenthsShift
}

// Base returns the named level at or below this one.
func (l Level) Base() Level { return l & (1<<tenthsShift - 1) }

// Tenths returns how far the level is from its base toward the next, from 0 to 9.
func (l Level) Tenths() int { return int(l >> tenthsShift) }

func (l Level) valid() bool {
	switch l.Base() {
	case Easy, Medium, Hard:
		return l.Tenths() < wholeLevel
	}
	return l == Expert || l.Yardstick()
}

// ParseLevel reads the name of a level or a yardstick, in any letter case.
// A level's tenths follow a plus sign, as in "medium+4".
func ParseLevel(text string) (Level, error) {
	name, digit, between := strings.Cut(text, "+")
	base, err := parseName[Level]("level", levelNames, name)
	if err != nil || !between {
		return base, err
	}
	tenths, err := strconv.Atoi(strings.TrimSpace(digit))
	if err != nil || base.Plus(tenths).Base() != base || base.Plus(tenths).Tenths() != tenths {
		return 0, fmt.Errorf("unknown level %.40q: easy, medium and hard take +1 to +9, the tenths toward the next level", text)
	}
	return base.Plus(tenths), nil
}

// String returns the name that [ParseLevel] reads.
func (l Level) String() string {
	if l.valid() && l.Tenths() > 0 {
		return l.Base().String() + "+" + strconv.Itoa(l.Tenths())
	}
	return nameOf(levelNames, l)
}
