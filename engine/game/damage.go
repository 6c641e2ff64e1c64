package game

import (
	"errors"
	"fmt"
)

// Errors of records that are not read at all.
var (
	ErrTooLarge = fmt.Errorf("the file is larger than %d MiB, the limit for a record", MaxRecordSize>>20)
	ErrNewer    = errors.New("the record is from a newer version of Parcheesi")
)

// Fault is the kind of a record's damage. Later releases may add kinds.
type Fault uint8

// The faults.
const (
	NotARecord  Fault = iota + 1 // the first line is not a record's
	BadHeading                   // the rules, seats or seed are missing or wrong
	BadLine                      // a step cannot be read
	OutOfTurn                    // a roll or move that is not due
	WrongRoll                    // a roll that the seed does not give
	IllegalMove                  // a move against the rules, or to another square
)

// Damage is the error of a record with a wrong line.
type Damage struct {
	// Line counts from 1.
	Line  int
	Fault Fault
	// Cause tells what is wrong in English. It wraps an [engine.Refusal] where the rules object.
	Cause error
	// Game is the game up to its last good step, or nil if the heading is damaged.
	Game *Game
}

func (d *Damage) Error() string { return fmt.Sprintf("line %d: %v", d.Line, d.Cause) }

// Unwrap returns the cause.
func (d *Damage) Unwrap() error { return d.Cause }

func fault(kind Fault, format string, args ...any) *Damage {
	return &Damage{Fault: kind, Cause: fmt.Errorf(format, args...)}
}
