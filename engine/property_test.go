package engine_test

import (
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"parcheesi/engine"
)

// TestMain seeds the property tests. Flags on the command line still override it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "100", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func drawPreset(t *rapid.T) engine.Rules {
	return rapid.SampledFrom(engine.Presets()).Draw(t, "preset").Rules()
}

func drawHouseRules(t *rapid.T) engine.Rules {
	rules := drawPreset(t)
	for _, s := range engine.Switches() {
		if changed, err := rules.With(s, rapid.SampledFrom(s.Values()).Draw(t, string(s))); err == nil {
			rules = changed
		}
	}
	return rules
}

func TestWholeGamesOfThePresetsKeepTheInvariants(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkGame(t, drawPreset(t)) })
}

func TestWholeGamesOfHouseRulesKeepTheInvariants(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkGame(t, drawHouseRules(t)) })
}

func checkGame(t *rapid.T, rules engine.Rules) {
	const endless = 100_000 // rolls; a long game takes a few thousand
	seats := rapid.SampledFrom([]engine.SeatSet{0b0101, 0b0011, 0b1110, 0b1111}).Draw(t, "seats")
	random := quickRandom(rapid.Uint64().Draw(t, "seed"))
	p, err := engine.NewPosition(rules, seats, slices.Collect(seats.All())[0])
	if err != nil {
		t.Fatal(err)
	}
	for rolls := 0; !p.Over(); rolls++ {
		if rolls == endless {
			t.Fatalf("no end in sight: %v", p)
		}
		roll, unchecked := random.roll(rules.Dice), p
		unchecked.RollUnchecked(roll)
		next, events, err := p.Roll(roll)
		checkStep(t, &p, &next, &unchecked, events, err)
		p = checkPlay(t, next, &random)
		checkText(t, &p)
	}
	if winner := p.Placings()[0]; winner != p.Turn() || (p.On(engine.Goal)&winner.Pawns()).Len() != int(rules.PawnsToWin) {
		t.Fatalf("%v has not won %v", winner, p)
	}
}

// checkPlay plays random moves to the end of the play, which must be one that Plays lists.
func checkPlay(t *rapid.T, p engine.Position, random *quickRandom) engine.Position {
	start := p
	for p.Moving() {
		checkRefusals(t, &p)
		move := p.Moves().At(random.below(p.Moves().Len()))
		move.Spare = p.Sparable(move) & engine.PawnSet(random.below(1<<engine.PawnCount))
		unchecked := p
		unchecked.PlayUnchecked(move)
		next, events, err := p.Play(move)
		checkStep(t, &p, &next, &unchecked, events, err)
		p = next
	}
	if random.below(8) > 0 {
		return p
	}
	var plays engine.Plays
	plays.Find(&start)
	for i := range plays.Len() {
		if plays.End(i).Hash() == p.Hash() {
			for _, move := range plays.Moves(i) {
				start.PlayUnchecked(move)
			}
			if start != *plays.End(i) {
				t.Fatalf("the moves to %v lead to %v", plays.End(i), start)
			}
			return p
		}
	}
	t.Fatalf("%v is not among the ends of %v with %v", p, start, start.Hand())
	return p
}

// checkStep holds that the events alone account for every pawn, so that none is lost.
func checkStep(t *rapid.T, before, after, unchecked *engine.Position, events []engine.Event, err error) {
	if err != nil || *after != *unchecked {
		t.Fatalf("from %v: checked %v, unchecked %v, error %v", before, after, unchecked, err)
	}
	var squares [engine.PawnCount]engine.Square
	for pawn := range engine.Pawn(engine.PawnCount) {
		squares[pawn] = before.Square(pawn)
	}
	turn := before.Turn()
	for _, event := range events {
		switch event.Kind {
		case engine.Entered, engine.Stepped:
			squares[event.Pawn] = event.To
		case engine.Captured, engine.SentBack:
			squares[event.Pawn] = engine.Nest
		case engine.TurnPassed:
			turn = event.Other
		case engine.Won:
			turn = event.Seat
		}
	}
	for pawn, square := range squares {
		if after.Square(engine.Pawn(pawn)) != square || after.Turn() != turn {
			t.Fatalf("the events %+v do not lead from %v to %v", events, before, after)
		}
	}
}

// checkRefusals holds that a move is listed exactly when it is not refused.
func checkRefusals(t *rapid.T, p *engine.Position) {
	legal := slices.Collect(p.Moves().All())
	for pawn := range p.Turn().Pawns().All() {
		for _, steps := range append(p.Hand(), engine.EntrySteps) {
			move := engine.Move{Pawn: pawn, Steps: steps}
			if refusal := p.Check(move); (refusal.Reason == 0) != slices.Contains(legal, move) {
				t.Fatalf("%v with %v: %+v is listed or refused wrongly: %v", p, p.Hand(), move, refusal)
			}
		}
	}
}

// checkText also holds each square to what the rules allow, since the parser refuses the rest.
func checkText(t *rapid.T, p *engine.Position) {
	text := p.String()
	parsed, err := engine.ParsePosition(text)
	if err != nil || parsed.String() != text || parsed.Hash() != p.Hash() || parsed.Rules() != p.Rules() {
		t.Fatalf("%s reads back as %v: %v", text, parsed, err)
	}
}
