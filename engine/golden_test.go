package engine_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/internal/golden"
	"parcheesi/engine/internal/quickdice"
)

// pinnedStarts are the games whose every moment is pinned to the first release.
var pinnedStarts = []string{
	"classic YBRG Y 0", "extreme YBRG B 0", "american YBRG R 0", "parchis YBRG G 0",
	"classic YR R 0", "extreme YBG Y 0", "american BG B 0", "parchis YB Y 0",
	"extreme+mercy=on+bench-blockade=wall+roll-first=on+play-on=on YBRG Y 0",
	"american+doubles=all-or-nothing+both-dice=on+higher-die=on+pawns-to-win=2+play-on=on YBRG Y 0",
}

// playPinned plays a whole game with seeded dice and moves, and shows each position with the events that led to it.
func playPinned(t *testing.T, start string, show func(p *engine.Position, events []engine.Event)) {
	t.Helper()
	p, err := engine.ParsePosition(start)
	seed, choices, thrown := dice.SeedFrom(start), quickdice.New(1), map[engine.Seat]int{}
	for err == nil && !p.Over() {
		var events []engine.Event
		if moves := p.Moves(); p.Moving() {
			move := moves.At(choices.Below(moves.Len()))
			move.Spare = p.Sparable(move) & engine.PawnSet(choices.Next())
			p, events, err = p.Play(move)
		} else {
			roll := seed.Roll(p.Turn(), thrown[p.Turn()], p.Rules().Dice)
			thrown[p.Turn()] += len(roll.Faces())
			p, events, err = p.Roll(roll)
		}
		show(&p, events)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestHashesAreThoseOfTheRelease(t *testing.T) {
	var lines []string
	for _, start := range pinnedStarts {
		all, count := sha256.New(), 0
		playPinned(t, start, func(p *engine.Position, _ []engine.Event) {
			fmt.Fprintln(all, p.Hash())
			count++
			if count%97 == 0 && count < 1000 {
				lines = append(lines, fmt.Sprintf("%016x %s, in hand %d", p.Hash(), p.String(), p.Hand()))
			}
		})
		lines = append(lines, fmt.Sprintf("%.8x all %d positions from %s", all.Sum(nil), count, start))
	}
	golden.Promised(t, "testdata/golden/hashes.txt", lines)
}

func TestSeededGamesAreThoseOfTheRelease(t *testing.T) {
	var lines []string
	for _, start := range pinnedStarts {
		positions, happenings, count := sha256.New(), sha256.New(), 0
		playPinned(t, start, func(p *engine.Position, events []engine.Event) {
			fmt.Fprintln(positions, p.String())
			writeEvents(happenings, events)
			count++
			if count%500 == 0 || p.Over() {
				lines = append(lines, fmt.Sprintf("step %d, positions %.8x, events %.8x: %s", count, positions.Sum(nil), happenings.Sum(nil), p.String()))
			}
		})
	}
	golden.Promised(t, "testdata/golden/games.txt", lines)
}

// writeEvents names each field, so that adding one changes nothing.
func writeEvents(w io.Writer, events []engine.Event) {
	for _, e := range events {
		fmt.Fprintf(w, "%d %d %d %d %d %d %d %d %d %d\n", e.Kind, e.Seat, e.Other, e.Pawn, e.From, e.To, e.Steps, e.Roll, e.Place, e.Why.Reason)
	}
}
