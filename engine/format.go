package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// String returns the position text, such as "extreme YBRG R 1 12=RGRBBRY r3=YR goal=GG".
// It describes a game between two rolls, so dice in hand are left out.
func (p Position) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%v %v %v %d", p.rules, p.seats, p.turn, p.streak)
	if p.tries > 0 {
		fmt.Fprintf(&text, " %s=%d", triesField, p.tries)
	}
	for square := range p.rules.Board.Squares() {
		if p.On(square) == 0 {
			continue
		}
		text.WriteString(" " + square.String() + "=")
		for _, pawn := range p.Queue(square) {
			letter := pawn.Seat().String()
			if p.lastMoved.Has(pawn) {
				letter = strings.ToLower(letter)
			}
			text.WriteString(letter)
		}
	}
	if p.rules.PlayOn && p.placings > 0 {
		text.WriteString(" " + placedField + "=")
		for _, seat := range p.placed[:p.placings] {
			text.WriteString(seat.String())
		}
	}
	return text.String()
}

// Queue returns the pawns of [Position.On], earliest arrival first where the
// rules keep that order, and otherwise in seat order, with the pawn moved last behind the rest of its colour.
func (p *Position) Queue(square Square) []Pawn {
	return slices.SortedStableFunc(p.On(square).All(), func(a, b Pawn) int {
		return cmp.Or(cmp.Compare(p.Rank(a), p.Rank(b)), cmp.Compare(a.Seat(), b.Seat()),
			cmp.Compare(p.lastMoved&a.bit(), p.lastMoved&b.bit()))
	})
}
