package review

import (
	"context"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
)

// mostExamples is how many of a game's mistakes a [Play] keeps.
const mostExamples = 3

// Play is how a person played one game.
type Play struct {
	Performance Performance
	// Error is the winning chance given up in all.
	Error float64
	// Slips has the decisions that were at least doubtful by kind.
	Slips []SlipCount
	// Worst has the three costliest of them, the worst first.
	Worst []Example
}

// SlipCount is how often a kind of mistake was made, and the winning chance that it cost in all.
type SlipCount struct {
	Slip  Slip
	Count int
	Error float64
}

// Example is a mistake, with what is needed to try it again.
type Example struct {
	// Steps is as in [Decision].
	Steps int
	// Position is the position text from before the Roll.
	Position string
	Roll     engine.Roll
	Slip     Slip
	Grade    Grade
	Error    float64
}

// PlayOf judges the decisions of the person who made most of a seat's rolls.
// A computer's are not judged. It fails only if the context ends.
func PlayOf(ctx context.Context, g *game.Game, seat engine.Seat) (Play, error) {
	var report Report
	person := handsOf(mainPlayers(g)[seat])
	for _, p := range playsOf(g.History()) {
		if p.roll.Seat != seat || p.roll.Player.Computer || handsOf(p.roll.Player) != person {
			continue
		}
		j, err := p.judge(ctx)
		if err != nil {
			return Play{}, err
		}
		if j != nil {
			report.addDecision(p, j)
		}
	}
	worstFirst(report.Worst)
	play := Play{Performance: report.Accounts[seat].Performance, Error: report.Accounts[seat].Error}
	for _, d := range report.Worst {
		play.addMistake(d, g.SetupAt(d.Steps).Start.String())
	}
	return play, nil
}

// addMistake takes the decisions worst first, each with the position before its roll.
func (p *Play) addMistake(d Decision, position string) {
	at := slices.IndexFunc(p.Slips, func(s SlipCount) bool { return s.Slip == d.Slip })
	if at < 0 {
		at, p.Slips = len(p.Slips), append(p.Slips, SlipCount{Slip: d.Slip})
	}
	p.Slips[at].Count++
	p.Slips[at].Error += d.Error
	if len(p.Worst) < mostExamples {
		p.Worst = append(p.Worst, Example{Steps: d.Steps, Position: position, Roll: d.Roll, Slip: d.Slip, Grade: d.Grade, Error: d.Error})
	}
}

// Aided returns the seats whose play is not rated: those that used a hint, the
// danger view, the tutor or a pointed-out move, and in a practice game all.
// The chances bar suggests no move, and is no such aid.
func Aided(g *game.Game) (aided engine.SeatSet) {
	if setup := g.Setup(); setup.Practice {
		return setup.Seats
	}
	history := g.History()
	for i := range history {
		step := &history[i]
		if step.Kind == game.AidUsed && step.Aid != game.Chances || step.Kind == game.Moved && step.Player.Help.GoodMove {
			aided |= engine.SeatsOf(step.Seat)
		}
	}
	return aided
}
