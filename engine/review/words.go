package review

import (
	"math"

	"parcheesi/engine"
	"parcheesi/engine/narrate"
	"parcheesi/resources"
)

// Text words a point after the start, as in "Ann rolls 5: Red falls from 41 % to 23 %".
func (p Point) Text(n narrate.Narrator) string {
	words, id := n.Words(), "advice.point.rises"
	if p.Swing < 0 {
		id = "advice.point.falls"
	}
	return words.Text(id, resources.Args{
		"Name": n.Name(p.Seat), "Roll": p.Roll, "Who": n.Name(p.Swung),
		"From": Percent(words.Language, max(0, p.Chances[p.Swung]-p.Swing), 0), "To": Percent(words.Language, p.Chances[p.Swung], 0),
	})
}

// notable is the least luck or skill that is worth a remark, and greatLuck the least that is "very" much.
const notable, greatLuck = 0.15, 0.5

// Notable reports whether luck or skill did so much that [Account.Text] tells something.
func (a Account) Notable() bool { return max(math.Abs(a.Luck), math.Abs(a.Skill)) >= notable }

// Text answers in a sentence whether luck or skill did more for the seat.
func (a Account) Text(n narrate.Narrator, seat engine.Seat) string {
	var id string
	switch byLuck := math.Abs(a.Luck) >= math.Abs(a.Skill); {
	case byLuck && a.Luck >= 0:
		id = "advice.account.lucky"
	case byLuck:
		id = "advice.account.unlucky"
	case a.Skill >= 0:
		id = "advice.account.outplayed"
	default:
		id = "advice.account.erred"
	}
	words := n.Words()
	return words.Text(id, resources.Args{
		"Name": n.Name(seat), "Luck": Points(words.Language, a.Luck), "Skill": Points(words.Language, a.Skill),
	})
}

// LuckText says in a sentence what [Account.Luck] says in a figure.
func (a Account) LuckText(n narrate.Narrator, seat engine.Seat) string {
	id := "advice.luck.even"
	switch {
	case a.Luck >= greatLuck:
		id = "advice.luck.very_lucky"
	case a.Luck >= notable:
		id = "advice.luck.lucky"
	case a.Luck <= -greatLuck:
		id = "advice.luck.very_unlucky"
	case a.Luck <= -notable:
		id = "advice.luck.unlucky"
	}
	return n.Words().Text(id, resources.Args{"Name": n.Name(seat)})
}

// Text words a verdict on a choice in p, as a tutor's warning or in a review.
func (v Verdict) Text(n narrate.Narrator, p engine.Position) string {
	words := n.Words()
	return words.Text("advice.verdict", resources.Args{
		"Chosen": n.Play(p, v.Chosen.Moves), "ChosenChance": Percent(words.Language, v.Chosen.Chance, 1),
		"Best": n.Play(p, v.Best.Moves), "BestChance": Percent(words.Language, v.Best.Chance, 1),
	})
}
