package review_test

import (
	"math"
	"slices"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/gametest"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/review"
)

// witness tells of a play from the engine's own events and moves, and shares nothing with the coach.
type witness struct {
	before, end engine.Position
	events      []engine.Event
}

func witnessOf(t *testing.T, p engine.Position, moves []engine.Move) *witness {
	w := &witness{before: p, end: p}
	for _, move := range moves {
		next, events, err := w.end.Play(move)
		check(t, err)
		w.end, w.events = next, append(w.events, events...)
	}
	return w
}

func (w *witness) own() engine.PawnSet { return w.before.Owner().Pawns() }

func (w *witness) opponents() engine.SeatSet {
	return w.before.Seats() &^ w.before.Rules().Side(w.before.Turn())
}

// sum adds up something over the events of some kinds.
func (w *witness) sum(of func(engine.Event) int, kinds ...engine.EventKind) (total float64) {
	for _, event := range w.events {
		if slices.Contains(kinds, event.Kind) {
			total += float64(of(event))
		}
	}
	return total
}

func (w *witness) count(kind engine.EventKind) float64 {
	return w.sum(func(engine.Event) int { return 1 }, kind)
}

func (w *witness) progress(pawn engine.Pawn, square engine.Square) int {
	return int(w.end.Board().Progress(pawn.Seat(), square))
}

func (w *witness) setback() float64 {
	return w.sum(func(e engine.Event) int {
		if !w.opponents().Has(e.Other) {
			return 0
		}
		return w.progress(e.Pawn, e.From)
	}, engine.Captured)
}

func (w *witness) victimLead() (lead int) {
	for _, event := range w.events {
		if event.Kind == engine.Captured && w.opponents().Has(event.Other) {
			total := 0
			for pawn := range event.Other.Pawns().All() {
				total += int(w.before.Progress(pawn))
			}
			lead = max(lead, total)
		}
	}
	return lead
}

func (w *witness) steps() float64 {
	return w.count(engine.Entered) + w.sum(func(e engine.Event) int { return w.progress(e.Pawn, e.To) - w.progress(e.Pawn, e.From) }, engine.Stepped)
}

func (w *witness) leftTrack() float64 {
	return w.sum(func(e engine.Event) int {
		if e.From.OnTrack() && !e.To.OnTrack() {
			return 1
		}
		return 0
	}, engine.Stepped)
}

// eachRoll calls visit with every way in which a seat's next roll can fall, and its chance.
func (w *witness) eachRoll(seat engine.Seat, again bool, visit func(after engine.Position, chance float64)) {
	var roll func(p engine.Position, chance float64)
	roll = func(p engine.Position, chance float64) {
		var outcomes []engine.Position
		for i := range 36 {
			after, _, _ := p.Roll(engine.Roll{engine.Face(1 + i/6), engine.Face((1 + i%6) * (int(p.Rules().Dice) - 1))})
			if (after != p || !p.StillRolling()) && (p.Rules().Dice == 2 || i%6 == 0) {
				outcomes = append(outcomes, after)
			}
		}
		for _, after := range outcomes {
			if again && after.StillRolling() {
				roll(after, chance/float64(len(outcomes)))
			} else {
				visit(after, chance/float64(len(outcomes)))
			}
		}
	}
	if w.end.Turn() == seat {
		roll(w.end, 1)
	} else {
		roll(w.end.WithTurn(seat), 1)
	}
}

// shots returns the chance that a seat's roll can capture one of some pawns.
func (w *witness) shots(seat engine.Seat, targets engine.PawnSet) (total float64) {
	var plays engine.Plays
	w.eachRoll(seat, true, func(after engine.Position, chance float64) {
		plays.List(&after, engine.PlayLimit)
		for i := range plays.Len() {
			if plays.End(i).On(engine.Nest)&targets&^w.end.On(engine.Nest) != 0 {
				total += chance
				return
			}
		}
	})
	return total
}

func (w *witness) risk(pawns engine.PawnSet) float64 {
	spared := 1.0
	for seat := range (w.opponents() & w.end.Playing()).All() {
		spared *= 1 - w.shots(seat, pawns)
	}
	return 1 - spared
}

func (w *witness) deadRolls() (total float64) {
	w.eachRoll(w.before.Turn(), false, func(after engine.Position, chance float64) {
		if after.Moves().Len() == 0 && !after.StillRolling() {
			total += chance
		}
	})
	return total
}

// over adds up something over some pawns.
func over(pawns engine.PawnSet, of func(engine.Pawn) float64) (total float64) {
	for pawn := range pawns.All() {
		total += of(pawn)
	}
	return total
}

func ifSo(holds bool, value float64) float64 {
	if holds {
		return value
	}
	return 0
}

// follows reports whether one of some pawns is up to twelve squares behind one of some others, on its own way.
func follows(p *engine.Position, pawns, others engine.PawnSet) bool {
	return over(pawns, func(pawn engine.Pawn) float64 {
		return over(others, func(other engine.Pawn) float64 {
			lead := int(p.Board().Progress(pawn.Seat(), p.Square(other))) - int(p.Progress(pawn))
			return ifSo(p.Square(pawn).OnTrack() && p.Square(other).OnTrack() && lead > 0 && lead <= 12, 1)
		})
	}) > 0
}

func (w *witness) chasing(p *engine.Position) float64 {
	return over(w.own(), func(pawn engine.Pawn) float64 {
		return ifSo(follows(p, engine.PawnsOf(pawn), w.opponents().Pawns()), 1)
	})
}

// walls returns the squares of the mover's blockades in p that another position lacks.
func (w *witness) walls(p, without *engine.Position) (squares []engine.Square) {
	for pawn := range (w.own() & p.Blockades()).All() {
		if without.On(p.Square(pawn))&w.own()&without.Blockades() == 0 {
			squares = append(squares, p.Square(pawn))
		}
	}
	return squares
}

// measures has what the figures of each kind of reason count, and 1 if more is better or else -1.
var measures = map[review.ReasonKind]struct {
	of   func(w *witness) float64
	sign float64
}{
	review.Captures:    {(*witness).setback, 1},
	review.Safer:       {func(w *witness) float64 { return w.risk(w.own()) }, -1},
	review.Scores:      {func(w *witness) float64 { return w.count(engine.ReachedGoal) }, 1},
	review.Shelters:    {(*witness).leftTrack, 1},
	review.Enters:      {func(w *witness) float64 { return w.count(engine.Entered) }, 1},
	review.Blockades:   {func(w *witness) float64 { return float64((w.own() & w.end.Blockades()).Len()) }, 1},
	review.Threatens:   {func(w *witness) float64 { return w.shots(w.before.Turn(), w.opponents().Pawns()) }, 1},
	review.Advances:    {(*witness).steps, 1},
	review.StaysFree:   {func(w *witness) float64 { return float64((w.own() & w.end.Held()).Len()) }, -1},
	review.Holds:       {func(w *witness) float64 { return float64((w.opponents().Pawns() & w.end.Held()).Len()) }, 1},
	review.KeepsMoving: {(*witness).deadRolls, -1},
	review.StaysBehind: {func(w *witness) float64 { return w.chasing(&w.end) }, 1},
	review.RisksLess: {func(w *witness) float64 {
		return over(w.own(), func(pawn engine.Pawn) float64 { return float64(w.end.Progress(pawn)) * w.risk(engine.PawnsOf(pawn)) })
	}, -1},
	review.StandsSafe: {func(w *witness) float64 {
		return over(w.own(), func(pawn engine.Pawn) float64 { return ifSo(w.end.Rules().Safe(w.end.Square(pawn)), 1) })
	}, 1},
	review.GetsClear: {func(w *witness) float64 {
		return over(w.opponents().Pawns(), func(pawn engine.Pawn) float64 { return ifSo(follows(&w.end, engine.PawnsOf(pawn), w.own()), 1) })
	}, -1},
	review.ChasedLess: {func(w *witness) float64 {
		return over(w.own(), func(pawn engine.Pawn) float64 {
			chased := follows(&w.end, w.opponents().Pawns(), engine.PawnsOf(pawn))
			return ifSo(chased && !w.end.Rules().Safe(w.end.Square(pawn)), float64(w.end.Progress(pawn)))
		})
	}, -1},
}

func reasonIsTrue(r review.Reason, best, other *witness) bool {
	mover := best.before.Turn()
	switch r.Kind {
	case review.Wins:
		return slices.Contains(best.end.Placings(), mover) && other.end.Playing().Has(mover)
	case review.HitsLeader:
		return best.victimLead() > other.victimLead() && other.setback() > 0
	case review.RollsAgain:
		return best.count(engine.RollsAgain) > other.count(engine.RollsAgain)
	case review.BetterChance:
		return best.before.Winners() == 0 && r.Best > r.Other
	case review.BetterPlace:
		return best.before.Winners() != 0
	}
	measure := measures[r.Kind]
	return math.Abs(r.Best-measure.of(best))+math.Abs(r.Other-measure.of(other)) < 1e-9 && measure.sign*(r.Best-r.Other) > 0
}

func slipIsTrue(slip review.Slip, best, chosen *witness) bool {
	start := &best.before
	switch slip {
	case review.LeftInReach:
		return chosen.risk(chosen.own()) > 0
	case review.MissedCapture:
		return chosen.count(engine.Captured) < best.count(engine.Captured)
	case review.RashCapture:
		return chosen.count(engine.Captured) > best.count(engine.Captured)
	case review.DidNotEnter:
		return chosen.count(engine.Entered) == 0 && best.count(engine.Entered) > 0
	case review.BrokeBlockade:
		return slices.ContainsFunc(chosen.walls(start, &chosen.end), func(s engine.Square) bool { return !slices.Contains(best.walls(start, &best.end), s) })
	case review.MissedBlockade:
		return len(chosen.walls(&chosen.end, start)) == 0 && len(best.walls(&best.end, start)) > 0
	case review.MissedHome:
		return chosen.leftTrack()+chosen.count(engine.ReachedGoal) == 0 && best.leftTrack()+best.count(engine.ReachedGoal) > 0
	case review.GaveUpChase:
		return chosen.chasing(&chosen.end) < min(chosen.chasing(start), best.chasing(&best.end))
	case review.WastedSteps:
		return chosen.steps() < best.steps()
	}
	return slip == review.WrongPawn
}

// rulesOf returns each preset in turn, and from then on house rules drawn at random.
func rulesOf(number int, random *quickdice.Stream) engine.Rules {
	presets := engine.AllPresets()
	rules := presets[number%len(presets)].Rules()
	for _, s := range engine.AllSwitches() {
		changed, err := rules.With(s, s.Values()[random.Below(len(s.Values()))])
		if err == nil && number >= len(presets) && random.Below(3) == 0 {
			rules = changed
		}
	}
	return rules
}

// narrow reports whether the rolls after a play can be tried out in a moment.
func narrow(w *witness) bool {
	var plays engine.Plays
	listed := !w.end.Over()
	for seat := range w.end.Playing().All() {
		p := w.end.WithTurn(seat)
		if listed && p.Rules().Dice == 2 {
			p.RollUnchecked(engine.Roll{1, 1})
			listed = plays.List(&p, 60)
		}
	}
	return listed || w.end.Over()
}

// Either of two plays may be the better one, so they are drawn at random, and the net has no say in what is tested.
func TestEveryReasonAndKindOfMistakeIsTrueOfThePosition(t *testing.T) {
	games := 60
	if testing.Short() {
		games = 2
	}
	reasons, slips := map[review.ReasonKind]int{}, map[review.Slip]int{}
	examine := func(roll engine.Roll, best, other *witness) {
		v := review.Verdict{Best: review.Option{End: best.end, Chance: 0.6}, Chosen: review.Option{End: other.end, Chance: 0.5}}
		reason := review.Compare(best.before, v.Best, v.Chosen)
		slip := v.SlipIn(best.before, reason)
		if !reasonIsTrue(reason, best, other) || !slipIsTrue(slip, best, other) {
			t.Fatalf("%v in %v: %+v and %v are said of\n%v against\n%v", roll, best.before, reason, slip, best.end, other.end)
		}
		reasons[reason.Kind]++
		slips[slip]++
	}
	// Holding a pawn and rolling again so seldom come first that the games do not meet them.
	for _, c := range []struct{ position, roll, best, other string }{
		{"extreme YR Y 0 12=YYR 17=Y r1=Y", "5", "r1+5", "12+5"},
		{"ludo+teams=rivals YBRG Y 0 3=Y 5=R 6=Y", "2", "3+2", "6+2"},
	} {
		g := gametest.At(t, c.position, c.roll)
		after := func(move string) *witness {
			return witnessOf(t, *g.Position(), []engine.Move{gametest.Move(t, g.Position(), move)})
		}
		examine(g.History()[0].Roll, after(c.best), after(c.other))
	}
	var plays engine.Plays
	for number := range games {
		random := quickdice.New(22, uint64(number))
		rules := rulesOf(number, &random)
		p, err := engine.NewPosition(rules, rules.Board.Seats(), engine.Yellow)
		check(t, err)
		for rolls := 0; rolls < 700 && !p.Over(); rolls++ {
			roll := random.Roll(rules.Dice)
			p.RollUnchecked(roll)
			plays.List(&p, 500)
			one, two := random.Below(plays.Len()), random.Below(plays.Len())
			best, other := witnessOf(t, p, plays.Moves(one)), witnessOf(t, p, plays.Moves(two))
			if one != two && narrow(best) && narrow(other) {
				examine(roll, best, other)
			}
			p = best.end
		}
	}
	// Two plays that are far apart are neither an only play nor a close call.
	if !testing.Short() && (len(reasons) != int(review.ChasedLess)-2 || len(slips) != int(review.WastedSteps)+1) {
		t.Errorf("the games met only the reasons %v and the kinds %v", reasons, slips)
	}
}

func TestAKindOfMistakeIsNotNamedWhereItIsNotSo(t *testing.T) {
	for _, c := range []struct{ why, position, roll, best, chosen string }{
		{"off a safe square, but in nobody's reach", "parchis YR Y 0 3=R 12=YR 30=Y 58=Y 63=Y goal=RR", "2", "30+2", "63+2"},
		{"it captures as many", "mensch YBR Y 0 2=Y 5=R 19=Y 22=B", "3", "2+3", "19+3"},
		{"it enters one of two", "classic YR Y 0 9=Y", "5-5", "nest+5 nest+5", "nest+5 9+5"},
	} {
		option := func(moves string, chance float64) review.Option {
			return review.Option{End: *gametest.At(t, c.position, c.roll+" "+moves).Position(), Chance: chance}
		}
		p, v := *gametest.At(t, c.position, c.roll).Position(), review.Verdict{Best: option(c.best, 0.6), Chosen: option(c.chosen, 0.5)}
		if got := v.SlipIn(p, review.Compare(p, v.Best, v.Chosen)); got != review.WrongPawn {
			t.Errorf("%s (%s): got %v", c.position, c.why, got)
		}
	}
}
