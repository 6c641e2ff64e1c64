package review

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/internal/digest"
)

// tally is what the statistics need of one record. Its fields are exported for the cache.
type tally struct {
	Result
	Damaged, Practice bool
	Steps             int
}

func cachePath(folder *store.Folder, name string) string {
	return filepath.Join(filepath.Dir(folder.Dir()), "cache", name)
}

func tallies(folder *store.Folder) digest.Cache[tally] {
	return digest.Cache[tally]{Path: cachePath(folder, "tallies"), Version: fmt.Sprintf("tallies 3, rules %d", game.RulesRevision)}
}

// judgements holds the play of each of a result's seats. It has the evaluator's
// opinion of each preset in its version, so that a release with new weights rates every game again.
func judgements(folder *store.Folder) digest.Cache[[]Play] {
	version := fmt.Sprintf("ratings 3, rules %d", game.RulesRevision)
	for _, preset := range engine.AllPresets() {
		for _, table := range []string{"", "+pawns-to-win=2", "+seats=6", "+teams=friends"} {
			if p, err := engine.ParsePosition(preset.String() + table + " YBRG Y 0 9=Y 30=B 37=R"); err == nil {
				version += fmt.Sprint(ai.Estimate(p))
			}
		}
	}
	return digest.Cache[[]Play]{Path: cachePath(folder, "ratings"), Version: version}
}

func tallyFile(file digest.File) (t tally, keep bool) {
	g, err := game.ReadFile(file.Path)
	if err != nil {
		return tally{Damaged: true}, errors.As(err, new(*game.Damage))
	}
	setup, history := g.Setup(), g.History()
	t = tally{Practice: setup.Practice, Steps: len(history), Result: Result{
		ID: g.ID(), Created: g.Created(), Rules: ruleSetOf(setup),
		Typed: setup.TypedDice, FromMiddle: setup.Start != nil, Winners: g.Position().Winners(),
	}}
	var captures, captured [engine.MaxSeats]int
	for i := range history {
		if history[i].Kind == game.Rolled {
			t.Rolls++
		}
		for _, event := range history[i].Events {
			if event.Kind == engine.Captured {
				captures[event.Seat]++
				captured[event.Other]++
			}
		}
	}
	players, dice, aided := mainPlayers(g), DiceBySeat(g), Aided(g)
	for seat := range setup.Seats.All() {
		t.Seats = append(t.Seats, SeatResult{
			Seat: seat, Side: setup.Rules.Side(seat), Player: players[seat],
			Captures: captures[seat], Captured: captured[seat], Dice: dice[seat], Aided: aided.Has(seat),
		})
	}
	return t, true
}

func ruleSetOf(setup game.Setup) RuleSet {
	rules, preset := setup.Rules, setup.Rules.Base.Rules()
	rules.Board, rules.Teams = preset.Board, preset.Teams
	return RuleSet{Base: rules.Base, Changed: rules != preset, Name: setup.RulesName}
}

// mainPlayers returns, for each seat, who made most of its rolls.
func mainPlayers(g *game.Game) [engine.MaxSeats]game.Player {
	type sitting struct {
		seat engine.Seat
		who  Opponent
	}
	players, history := g.Setup().Players, g.History()
	rolls := map[sitting]int{}
	var most [engine.MaxSeats]int
	for i := range history {
		if step := &history[i]; step.Kind == game.Rolled {
			at := sitting{step.Seat, opponentOf(step.Player)}
			if rolls[at]++; rolls[at] > most[step.Seat] {
				most[step.Seat], players[step.Seat] = rolls[at], step.Player
			}
		}
	}
	return players
}

// careerKey is the same for spellings of a name that differ only in case,
// surrounding spaces or how an accent is encoded. It is empty for a computer.
func careerKey(player game.Player) string {
	if player.Computer {
		return ""
	}
	return norm.NFC.String(strings.ToLower(strings.TrimSpace(player.Name)))
}

// judgeFile returns the play of each seat in use, which for a computer's is empty.
func judgeFile(ctx context.Context, file digest.File) (plays []Play, keep bool) {
	g, err := game.ReadFile(file.Path)
	if err != nil {
		return nil, false
	}
	for seat := range g.Setup().Seats.All() {
		play, err := PlayOf(ctx, g, seat)
		if err != nil {
			return nil, false
		}
		plays = append(plays, play)
	}
	return plays, true
}

func handsOf(player game.Player) Opponent { return opponentOf(player) }
