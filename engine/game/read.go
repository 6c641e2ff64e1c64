package game

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/textfile"
)

// Read replays a record through the engine, checking every roll against the
// seed and every move against the rules. Its error is a [*Damage], or wraps
// [ErrNewer] or [ErrTooLarge], or is the reader's own.
func Read(r io.Reader) (*Game, error) {
	text, err := textfile.Read(r, MaxRecordSize)
	if errors.As(err, new(*textfile.SizeError)) {
		return nil, ErrTooLarge
	} else if err != nil {
		return nil, err
	}
	lines := &scanner{rest: text}
	g, err := readHeading(lines)
	if err != nil {
		return nil, err
	}
	if !lines.done {
		// Steps are large, so room for a usual game is made at once.
		const usualSteps = 2000
		g.steps = slices.Grow(g.steps, min(strings.Count(lines.rest, "\n")+1, usualSteps))
	}
	for ; !lines.done; lines.next() {
		if damage := g.replayLine(lines); damage != nil {
			damage.Line, damage.Game = lines.number, g
			return nil, damage
		}
	}
	return g, nil
}

// ReadFile is [Read] on a file.
func ReadFile(path string) (*Game, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(file)
}

func (g *Game) replayLine(line *scanner) *Damage {
	if line.err != nil {
		return fault(BadLine, "%w", line.err)
	}
	seat, err := engine.ParseSeat(line.words[0])
	if err != nil || len(line.words) < 3 {
		return fault(BadLine, "%q is not a step, such as \"Y rolls 5\"", textfile.Clip(strings.Join(line.words, " ")))
	}
	verb, rest := line.words[1], line.words[2:]
	switch verb {
	case "opens", "rolls":
		return g.replayRoll(seat, verb == "opens", strings.Join(rest, ""))
	case "moves":
		return g.replayMove(seat, rest)
	case "becomes":
		var player Player
		if player, err = parsePlayer(rest, line.cased[2:]); err == nil {
			// A take-back can leave a seat change in the middle of a play.
			_, err = g.addNote(Step{Kind: SeatChanged, Seat: seat, Player: player})
		}
	case "swaps":
		_, err = g.SwapDie(seat, strings.Clone(strings.Join(rest, " ")))
	case "gets":
		var help Help
		if help, err = parseHelp(rest); err == nil {
			_, err = g.noteHelp(seat, help)
		}
	case "uses":
		_, err = g.addNote(Step{Kind: AidUsed, Seat: seat, Aid: Aid(strings.Join(rest, " "))})
	case "calls":
		return g.replayCall(seat, strings.Join(rest, " "))
	case "lets":
		return g.replayPlayOn(seat, strings.Join(rest, " "))
	default:
		err = fmt.Errorf("unknown step %q: use opens, rolls, moves, becomes, swaps, gets, uses, calls or lets", textfile.Clip(verb))
	}
	if err != nil {
		return fault(BadLine, "%w", err)
	}
	return nil
}

// checkDue reports a step that is not the one that the game waits for.
func (g *Game) checkDue(seat engine.Seat, phase Phase) *Damage {
	if g.Phase() == Over {
		return fault(OutOfTurn, "%w", engine.Refusal{Reason: engine.GameIsOver})
	}
	if seat == g.Turn() && phase == g.Phase() {
		return nil
	}
	due := map[Phase]string{Opening: "roll for who starts", Rolling: "roll", Moving: "move"}
	return fault(OutOfTurn, "%v is to %s here", g.Turn(), due[g.Phase()])
}

func (g *Game) replayRoll(seat engine.Seat, opening bool, text string) *Damage {
	roll, err := engine.ParseRoll(text)
	if err != nil {
		return fault(BadLine, "%w", err)
	}
	phase := Rolling
	if opening {
		phase = Opening
	}
	if damage := g.checkDue(seat, phase); damage != nil {
		return damage
	}
	if want := g.nextRoll(); !g.setup.TypedDice && roll != want {
		return fault(WrongRoll, "%v rolls %v in the record, but the seed gives %v", seat, roll, want)
	}
	if _, err := g.roll(roll); err != nil {
		return fault(BadLine, "%w", err)
	}
	return nil
}

func (g *Game) replayMove(seat engine.Seat, words []string) *Damage {
	written, err := parseMove(words)
	if err != nil {
		return fault(BadLine, "%w", err)
	}
	if damage := g.checkDue(seat, Moving); damage != nil {
		return damage
	}
	pawn := written.Pawn
	if at := g.position.Square(pawn); at != written.from {
		return fault(IllegalMove, "%s is at %v, not at %v", pawnText(pawn), at, written.from)
	}
	after, events, err := g.position.Play(written.Move)
	if err != nil {
		return fault(IllegalMove, "%s cannot move by %d: %w", pawnText(pawn), written.Steps, err)
	}
	if at := after.Square(pawn); at != written.to {
		return fault(IllegalMove, "%s would end at %v, not at %v", pawnText(pawn), at, written.to)
	}
	g.add(Step{Kind: Moved, Seat: seat, Move: written.Move, After: after, Events: events})
	return nil
}

func (g *Game) replayCall(seat engine.Seat, text string) *Damage {
	number, found := strings.CutPrefix(text, "last-round ")
	round, err := strconv.Atoi(number)
	if !found || err != nil {
		return fault(BadLine, `a call is written as in "Y calls last-round 12"`)
	}
	if _, err := g.callRound(seat, round); err != nil {
		return fault(OutOfTurn, "%w", err)
	}
	return nil
}

func (g *Game) replayPlayOn(seat engine.Seat, text string) *Damage {
	if text != "the others finish" {
		return fault(BadLine, `playing on is written as in "Y lets the others finish"`)
	}
	if seat != g.Turn() || !g.CanPlayOn() {
		return fault(OutOfTurn, "%v has not just won a game in which others are left to race", seat)
	}
	_, _ = g.PlayOn() // which fails only if it cannot
	return nil
}
