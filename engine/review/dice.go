package review

import (
	"math"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/narrate"
	"parcheesi/resources"
)

// Dice is what one player has thrown, in one game or in many.
type Dice struct {
	Counts game.DiceCounts
	// Wait is the least likely run of rolls that enter no pawn, among Waits runs.
	Wait  Wait
	Waits int
}

// Wait is a run of rolls in which no pawn could have entered: see [engine.Rules.Enters].
type Wait struct {
	Rolls   int
	Dice    engine.DiceCount
	EnterOn engine.EntryRule
}

// DiceBySeat returns what each seat has thrown in a game. Opening rolls are in the
// counts, but in no wait.
func DiceBySeat(g *game.Game) (all [engine.MaxSeats]Dice) {
	var running [engine.MaxSeats]int
	rules, history := g.Setup().Rules, g.History()
	for i := range history {
		step := &history[i]
		if step.Kind != game.Rolled || step.Given {
			continue
		}
		dice, run := &all[step.Seat], &running[step.Seat]
		if *run == 0 {
			dice.Waits++
		}
		*run++
		if rules.Enters(step.Roll) {
			*run = 0
		}
		if *run > dice.Wait.Rolls {
			dice.Wait = Wait{*run, rules.Dice, rules.EnterOn}
		}
	}
	for seat := range g.Setup().Seats.All() {
		all[seat].Counts = g.DiceCounts(seat)
	}
	return all
}

// Add takes in the dice of another game.
func (d *Dice) Add(more Dice) {
	for face, count := range more.Counts {
		d.Counts[face] += count
	}
	d.Waits += more.Waits
	if more.Wait.OneIn() > d.Wait.OneIn() {
		d.Wait = more.Wait
	}
}

// OneIn returns how rare the wait is: one in so many is at least as long.
func (w Wait) OneIn() float64 {
	rules, miss := w.rules(), 0.0
	for _, t := range quickdice.Throws(rules.Dice) {
		if !rules.Enters(t.Roll) {
			miss += shareOf(t)
		}
	}
	return math.Pow(miss, -float64(w.Rolls))
}

// rules returns rules that enter on the rolls that were waited for.
func (w Wait) rules() engine.Rules {
	rules := engine.Classic.Rules()
	rules.Dice, rules.EnterOn = max(w.Dice, 1), w.EnterOn
	return rules
}

// FairRange returns the counts within which a fair die keeps one face at least
// 95 times in 100, by the exact binomial distribution.
func (d Dice) FairRange() (low, high int) {
	const tail = 0.025
	n := d.Counts.Total()
	logFactorial := func(k int) float64 {
		value, _ := math.Lgamma(float64(k + 1))
		return value
	}
	// Counts further than this below the mean have no weight.
	first := max(0, n/6-4*int(math.Sqrt(float64(n)))-4)
	low, below := first, 0.0
	for high = first; high < n; high++ {
		ways := logFactorial(n) - logFactorial(high) - logFactorial(n-high)
		below += math.Exp(ways + float64(n-high)*math.Log(5) - float64(n)*math.Log(6))
		if below <= tail {
			low = high + 1
		} else if below >= 1-tail {
			break
		}
	}
	return low, high
}

// enoughDice is the least number for which the chi-squared test holds.
const enoughDice = 30

// AsUneven returns how often fair dice give counts at least this uneven, by the
// chi-squared test. With fewer than 30 dice it cannot tell.
func (d Dice) AsUneven() (chance float64, known bool) {
	if d.Counts.Total() < enoughDice {
		return 1, false
	}
	expected, x := float64(d.Counts.Total())/6, 0.0
	for _, count := range d.Counts {
		off := float64(count) - expected
		x += off * off / expected
	}
	// The tail for five degrees of freedom has a closed form.
	return math.Erfc(math.Sqrt(x/2)) + math.Sqrt(2*x/math.Pi)*math.Exp(-x/2)*(1+x/3), true
}

// rarest is where "one in so many" stops counting.
const rarest = 1e9

// CountsText says in plain words whether the counts are what fair dice give.
func (d Dice) CountsText(n narrate.Narrator) string {
	const ordinary = 0.05
	words := n.Words()
	switch chance, known := d.AsUneven(); {
	case !known:
		return words.Text("advice.dice.few")
	case chance >= ordinary:
		return words.Text("advice.dice.ordinary", resources.Args{"Share": Percent(words.Language, chance, 0)})
	default:
		return words.Text("advice.dice.uneven", resources.Args{"OneIn": oneInText(words, 1/chance)})
	}
}

// WaitText says how unusual the longest wait was, as in "20 rolls without a
// 5 happens in 1 wait out of 38", and how many waits there were.
func (d Dice) WaitText(n narrate.Narrator) string {
	words := n.Words()
	if d.Wait.OneIn() < 2 {
		return words.Text("advice.dice.no_wait")
	}
	return words.Plural("advice.dice.wait", d.Waits, resources.Args{
		"Rolls": words.Plural("advice.dice.rolls", int(d.Wait.Dice), resources.Args{"Rolls": d.Wait.Rolls}),
		"OneIn": oneInText(words, d.Wait.OneIn()), "Roll": narrate.Unnamed(words.Language, d.Wait.rules()).EntryRoll(),
	})
}

func oneInText(words resources.Translator, oneIn float64) string {
	if oneIn > rarest {
		return words.Text("advice.dice.more_than", resources.Args{"Number": number(words.Language, rarest, 0)})
	}
	return number(words.Language, oneIn, 0)
}
