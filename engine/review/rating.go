package review

import (
	"math"

	"parcheesi/engine/narrate"
)

// Performance is how well some decisions were made. It does not depend on the
// dice, since each error is set against what could be lost in that very decision.
type Performance struct {
	Decisions int
	// Lost is the sum of the errors, and AtStake what choosing blindly would have
	// lost on average. Both count a weighty decision for little more than an
	// ordinary one, so that no single slip settles a rating.
	Lost, AtStake float64
	// Variance is an estimate of the variance of Lost.
	Variance float64
}

func (p *Performance) add(j *judgement, sides int) {
	weight := 1 / (j.meanError + Doubtful.Threshold(sides))
	// The conversions keep every processor's rounding alike.
	lost := float64(weight * j.Error)
	p.Decisions++
	p.Lost += lost
	p.AtStake += float64(weight * j.meanError)
	p.Variance += float64(lost * lost)
}

// fading is what a game counts for beside the one after it, so that a rating
// follows about the last twenty.
const fading = 0.95

// Then returns the performance of a player who went on to play another game.
func (p Performance) Then(next Performance) Performance {
	return Performance{
		Decisions: p.Decisions + next.Decisions,
		Lost:      fading*p.Lost + next.Lost,
		AtStake:   fading*p.AtStake + next.AtStake,
		Variance:  fading*fading*p.Variance + next.Variance,
	}
}

// The two ends of the scale.
const (
	blindRating    = 400
	flawlessRating = 2000
)

// Rating is a figure for how well someone plays: 400 for blind choices, and 2000
// for no error that the coach can find.
type Rating struct {
	// Value is right to within Margin, 19 times in 20.
	Value, Margin int
	Standard      Standard
}

// leastStake is about fifteen decisions. Below it a single slip could settle the standard, so nothing is said.
const leastStake = 6.0

// Rating returns the zero Rating if too little was at stake to tell.
func (p Performance) Rating() Rating {
	if p.AtStake < leastStake {
		return Rating{}
	}
	const span = flawlessRating - blindRating
	share := p.Lost / p.AtStake
	// One middling slip is added, so that a few flawless decisions do not claim certainty.
	const unseenSlip = 0.25
	margin := 1.96 * math.Sqrt(p.Variance+unseenSlip) / p.AtStake
	value := int(math.Round(flawlessRating - span*share))
	if share > 1 { // worse than blind, where the scale closes in on 0 and never reaches it
		value = int(math.Round(blindRating / share))
	}
	return Rating{Value: value, Margin: int(math.Round(span * margin)), Standard: standardOf(value)}
}

// Standard is a rating in words: the computer level that plays about as well.
type Standard uint8

// The standards, the weakest first.
const (
	Unknown Standard = iota
	LikeBeginner
	LikeEasy
	LikeMedium
	AboveMedium
	LikeHard
	LikeExpert
)

// standards begin about half way between the ratings of the levels' own games.
var standards = [...]struct {
	id    string
	least int
}{
	Unknown:      {"unknown", 0},
	LikeBeginner: {"beginner", 0},
	LikeEasy:     {"easy", 650},
	LikeMedium:   {"medium", 1270},
	AboveMedium:  {"strong", 1700},
	LikeHard:     {"hard", 1870},
	LikeExpert:   {"expert", 1996},
}

func standardOf(rating int) Standard {
	standard := LikeExpert
	for rating < standard.Least() {
		standard--
	}
	return standard
}

// Least returns the lowest rating that has the standard.
func (s Standard) Least() int { return standards[min(s, LikeExpert)].least }

// Text words the standard, as in "Like Medium".
func (s Standard) Text(n narrate.Narrator) string {
	return n.Words().Text("advice.standard." + standards[min(s, LikeExpert)].id)
}
