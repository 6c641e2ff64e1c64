package review

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/internal/digest"
)

// tally is what the statistics need of one record. Its fields are exported for the cache.
type tally struct {
	Damaged bool
	ID      game.ID
	Created time.Time
	Steps   int

	Rules                       RuleSet
	Practice, Typed, FromMiddle bool
	Winners                     engine.SeatSet
	Seats                       []seatTally
}

func (t tally) won() bool { return t.Winners != 0 }

type seatTally struct {
	Side               engine.SeatSet
	Seat               engine.Seat
	Player             game.Player
	Captures, Captured int
	Dice               Dice
}

// rating is the errors of one game's named people, by seat.
type rating [engine.MaxSeats]struct {
	Decisions int
	Error     float64
}

func cachePath(folder *store.Folder, name string) string {
	return filepath.Join(filepath.Dir(folder.Dir()), "cache", name)
}

func tallies(folder *store.Folder) digest.Cache[tally] {
	return digest.Cache[tally]{Path: cachePath(folder, "tallies"), Version: fmt.Sprintf("tallies 2, rules %d", game.RulesRevision)}
}

// ratings has the evaluator's opinion of each preset in its version, so that a
// release with new weights rates every game again.
func ratings(folder *store.Folder) digest.Cache[rating] {
	version := fmt.Sprintf("ratings 2, rules %d", game.RulesRevision)
	for _, preset := range engine.AllPresets() {
		for _, table := range []string{"", "+seats=6", "+teams=friends"} {
			if p, err := engine.ParsePosition(preset.String() + table + " YBRG Y 0 9=Y 30=B 37=R"); err == nil {
				version += fmt.Sprint(ai.Estimate(p))
			}
		}
	}
	return digest.Cache[rating]{Path: cachePath(folder, "ratings"), Version: version}
}

func tallyFile(file digest.File) (t tally, keep bool) {
	g, err := game.ReadFile(file.Path)
	if err != nil {
		return tally{Damaged: true}, errors.As(err, new(*game.Damage))
	}
	setup, history := g.Setup(), g.History()
	t = tally{
		ID: g.ID(), Created: g.Created(), Steps: len(history), Rules: ruleSetOf(setup),
		Practice: setup.Practice, Typed: setup.TypedDice, FromMiddle: setup.Start != nil,
		Winners: g.Position().Winners(),
	}
	var captures, captured [engine.MaxSeats]int
	for i := range history {
		for _, event := range history[i].Events {
			if event.Kind == engine.Captured {
				captures[event.Seat]++
				captured[event.Other]++
			}
		}
	}
	players, dice := mainPlayers(g), DiceBySeat(g)
	for seat := range setup.Seats.All() {
		t.Seats = append(t.Seats, seatTally{setup.Rules.Side(seat), seat, players[seat], captures[seat], captured[seat], dice[seat]})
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
	players, history := g.Setup().Seating(), g.History()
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

func rateFile(ctx context.Context, file digest.File) (r rating, keep bool) {
	g, err := game.ReadFile(file.Path)
	if err != nil {
		return r, false
	}
	players := mainPlayers(g)
	for _, p := range playsOf(g.History()) {
		seat := p.roll.Seat
		if key := careerKey(p.roll.Player); key == "" || key != careerKey(players[seat]) {
			continue
		}
		j, err := p.judge(ctx)
		if err != nil {
			return rating{}, false
		}
		if j != nil {
			r[seat].Decisions++
			r[seat].Error += j.Error
		}
	}
	return r, true
}
