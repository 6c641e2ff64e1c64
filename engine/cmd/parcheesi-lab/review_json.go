package main

import (
	"encoding/json"
	"io"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
)

// The JSON has types of its own, so that its keys stay as they are whatever
// happens to package review.
type (
	reviewJSON struct {
		Format        int            `json:"format"`
		ID            game.ID        `json:"id"`
		Rules         string         `json:"rules"`
		Finished      bool           `json:"finished"`
		Players       []playerJSON   `json:"players"`
		Points        []pointJSON    `json:"points"`
		TurningPoints []int          `json:"turning_points"`
		Worst         []decisionJSON `json:"worst"`
	}
	playerJSON struct {
		Seat        string          `json:"seat"`
		Name        string          `json:"name"`
		Start       float64         `json:"start"`
		Luck        float64         `json:"luck"`
		OwnLuck     float64         `json:"own_luck"`
		Skill       float64         `json:"skill"`
		Unexplained float64         `json:"unexplained"`
		Result      float64         `json:"result"`
		Error       float64         `json:"error"`
		Decisions   int             `json:"decisions"`
		Doubtful    int             `json:"doubtful"`
		Mistakes    int             `json:"mistakes"`
		Blunders    int             `json:"blunders"`
		Dice        game.DiceCounts `json:"dice"`
		LongestWait int             `json:"longest_wait"`
	}
	pointJSON struct {
		Step    int                `json:"step"`
		Chances map[string]float64 `json:"chances"`
		Seat    string             `json:"seat,omitempty"`
		Roll    string             `json:"roll,omitempty"`
		Luck    float64            `json:"luck"`
		Error   float64            `json:"error"`
	}
	decisionJSON struct {
		Step     int        `json:"step"`
		Seat     string     `json:"seat"`
		Position string     `json:"position"`
		Roll     string     `json:"roll"`
		Error    float64    `json:"error"`
		Margin   float64    `json:"margin"`
		Grade    string     `json:"grade"`
		Kind     string     `json:"kind"`
		Played   optionJSON `json:"played"`
		Best     optionJSON `json:"best"`
		Reason   string     `json:"reason"`
	}
	optionJSON struct {
		Words  string  `json:"words"`
		End    string  `json:"end"`
		Chance float64 `json:"chance"`
	}
)

var gradeNames = [...]string{review.Fine: "fine", review.Doubtful: "doubtful", review.Mistake: "mistake", review.Blunder: "blunder"}

func (r reviewed) printJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(reviewJSON{
		Format: 1, ID: r.game.ID(), Rules: r.game.Setup().Rules.String(), Finished: r.game.Phase() == game.Over,
		Players: r.playersJSON(), Points: r.pointsJSON(), Worst: r.worstJSON(),
		TurningPoints: append([]int{}, r.report.TurningPoints...),
	})
}

func (r reviewed) playersJSON() (players []playerJSON) {
	dice := review.DiceBySeat(r.game)
	for _, seat := range r.seats() {
		a := r.report.Accounts[seat]
		players = append(players, playerJSON{
			Seat: seat.String(), Name: r.game.Seating()[seat].Name,
			Start: a.Start, Luck: a.Luck, OwnLuck: a.OwnLuck, Skill: a.Skill, Unexplained: a.Unexplained, Result: a.Result,
			Error: a.Error, Decisions: a.Decisions,
			Doubtful: a.Grades[review.Doubtful], Mistakes: a.Grades[review.Mistake], Blunders: a.Grades[review.Blunder],
			Dice: dice[seat].Counts, LongestWait: dice[seat].Wait.Rolls,
		})
	}
	return players
}

func (r reviewed) pointsJSON() (points []pointJSON) {
	for _, p := range r.report.Points {
		point := pointJSON{Step: p.Steps, Chances: map[string]float64{}, Luck: p.Luck, Error: p.Error}
		for _, seat := range r.seats() {
			point.Chances[seat.String()] = p.Chances[seat]
		}
		if p.Roll != (engine.Roll{}) {
			point.Seat, point.Roll = p.Seat.String(), p.Roll.String()
		}
		points = append(points, point)
	}
	return points
}

func (r reviewed) worstJSON() []decisionJSON {
	worst := []decisionJSON{}
	for _, d := range r.worst() {
		option := func(o review.Option) optionJSON {
			return optionJSON{Words: r.narrator.Play(d.Position, o.Moves), End: o.End.String(), Chance: o.Chance}
		}
		worst = append(worst, decisionJSON{
			Step: d.Steps, Seat: d.Seat.String(), Position: r.beforeRoll(d).String(), Roll: d.Roll.String(),
			Error: d.Error, Margin: d.Margin, Grade: gradeNames[d.Grade], Kind: d.Slip.String(),
			Played: option(d.Chosen), Best: option(d.Best), Reason: d.Reason.Text(r.narrator),
		})
	}
	return worst
}
