// Package review is the coach: hints, danger and a tutor during a game, luck
// and errors after it, and statistics of dice and players over time.
//
// Chances are shares from 0 to 1. Whatever takes a context may think for a
// while, so call it off the UI thread, with a [game.Game.Snapshot].
package review

import (
	"context"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/narrate"
)

// Grade is how bad a decision was.
type Grade uint8

// The grades.
const (
	Fine Grade = iota
	Doubtful
	Mistake
	Blunder
)

// Threshold returns the least error that earns the grade at a table of so many
// players, or teams: 1.5, 3 and 6 points for two, and less in proportion to a fair share for more.
func (g Grade) Threshold(players int) float64 {
	forTwo := [...]float64{Fine: 0, Doubtful: 0.015, Mistake: 0.03, Blunder: 0.06}
	return forTwo[min(g, Blunder)] * 2 / float64(players)
}

// Text names the grade.
func (g Grade) Text(n narrate.Narrator) string {
	ids := [...]string{"advice.grade.fine", "advice.grade.doubtful", "advice.grade.mistake", "advice.grade.blunder"}
	return n.Words().Text(ids[min(g, Blunder)])
}

// sides returns the number of players, or of teams.
func sides(p *engine.Position) int { return p.Seats().Len() / p.Rules().Side(p.Turn()).Len() }

func gradeOf(loss float64, players int) Grade {
	grade := Blunder
	for grade > Fine && loss < grade.Threshold(players) {
		grade--
	}
	return grade
}

// Option is one way to finish a play.
type Option struct {
	Moves []engine.Move
	End   engine.Position
	// Chance is the mover's chance to win after it.
	Chance float64
}

func optionOf(play ai.Choice, mover engine.Seat) Option {
	return Option{Moves: play.Moves, End: play.End, Chance: play.Forecast[mover]}
}

// Verdict compares a choice with the best one.
type Verdict struct {
	Best, Chosen Option
	// Error is the winning chance given up, never below 0.
	Error float64
	Grade Grade
}

// judgement is a verdict with what the choice did to every seat's chance.
type judgement struct {
	Verdict
	shift ai.Forecast
	// meanError is the mean error of all the ways to play.
	meanError float64
}

// judge compares the best play of a position with the best of those that end in
// one of the chosen ends, given by their hashes. A choice that the quicker
// search puts first stands. Any other gets the deepest search before it is
// called an error, so following a hint never is one. Nor is a choice that the
// ranking lacks, in a play with too many ends to list.
func judge(ctx context.Context, p engine.Position, chosen map[uint64]bool) (judgement, error) {
	var best, made ai.Choice
	var meanError float64
	mover := p.Turn()
	for _, effort := range []ai.Effort{ai.Thorough, ai.Deepest} {
		ranked, err := ai.Choices(ctx, p, effort)
		if err != nil {
			return judgement{}, err
		}
		if effort == ai.Thorough {
			for _, choice := range ranked {
				meanError += (ranked[0].Forecast[mover] - choice.Forecast[mover]) / float64(len(ranked))
			}
		}
		at := max(0, slices.IndexFunc(ranked, func(play ai.Choice) bool { return chosen[play.End.Hash()] }))
		if best, made = ranked[0], ranked[at]; at == 0 {
			break
		}
	}
	j := judgement{Verdict: Verdict{Best: optionOf(best, mover), Chosen: optionOf(made, mover)}, meanError: meanError}
	if j.Error = max(0, j.Best.Chance-j.Chosen.Chance); j.Error > 0 {
		j.Grade, j.shift = gradeOf(j.Error, sides(&p)), minus(made.Forecast, best.Forecast)
	}
	return j, nil
}

// Tutor judges a legal move before it is made, as if the rest of the play were
// the best that it leaves. Warn if the grade is [Blunder]. An illegal move
// gives its [engine.Refusal].
func Tutor(ctx context.Context, p engine.Position, move engine.Move) (Verdict, error) {
	after, _, err := p.Play(move)
	if err != nil {
		return Verdict{}, err
	}
	var plays engine.Plays
	plays.List(&after, engine.PlayLimit)
	ends := make(map[uint64]bool, plays.Len())
	for i := range plays.Len() {
		ends[plays.End(i).Hash()] = true
	}
	j, err := judge(ctx, p, ends)
	// The ranking may have reached the same end by other moves.
	for i := range plays.Len() {
		if plays.End(i).Hash() == j.Chosen.End.Hash() {
			j.Chosen.Moves, j.Chosen.End = append([]engine.Move{move}, plays.Moves(i)...), *plays.End(i)
		}
	}
	return j.Verdict, err
}

func minus(a, b ai.Forecast) ai.Forecast {
	for seat := range a {
		a[seat] -= b[seat]
	}
	return a
}

// throw is a roll, and its share of all rolls.
type throw struct {
	roll   engine.Roll
	chance float64
}

// throws returns the rolls that differ: 6 of one die, or 21 of two.
func throws(dice engine.DiceCount) []throw {
	var all []throw
	for high := engine.Face(1); high <= 6; high++ {
		if dice == 1 {
			all = append(all, throw{engine.Roll{high}, 1.0 / 6})
			continue
		}
		for low := engine.Face(1); low < high; low++ {
			all = append(all, throw{engine.Roll{low, high}, 2.0 / 36})
		}
		all = append(all, throw{engine.Roll{high, high}, 1.0 / 36})
	}
	return all
}
