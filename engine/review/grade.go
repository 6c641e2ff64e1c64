package review

import (
	"parcheesi/engine"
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
