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
	return rapid.SampledFrom(engine.AllPresets()).Draw(t, "preset").Rules()
}

func drawHouseRules(t *rapid.T) engine.Rules {
	rules := drawPreset(t)
	for _, s := range engine.AllSwitches() {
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
	// Random players under the harshest rules hardly ever finish, so a game is followed only so far.
	const longest = 1500
	seats := drawSeats(t, rules)
	random := quickRandom(rapid.Uint64().Draw(t, "seed"))
	p, err := engine.NewPosition(rules, seats, slices.Collect(seats.All())[0])
	if err != nil {
		t.Fatal(err)
	}
	for rolls := 0; !p.Over(); rolls++ {
		if rolls == longest {
			checkSomeoneCanMove(t, p)
			return
		}
		roll, unchecked := random.roll(rules.Dice), p
		unchecked.RollUnchecked(roll)
		next, events, err := p.Roll(roll)
		checkStep(t, &p, &next, &unchecked, events, err)
		p = checkPlay(t, next, &random)
		checkText(t, &p)
	}
	if p.Placings()[0] != p.Turn() || p.Winners() != rules.Side(p.Turn()) {
		t.Fatalf("%v have not won %v", p.Winners(), p)
	}
	for winner := range p.Winners().All() {
		if (p.Home() & winner.Pawns()).Len() != int(rules.PawnsToWin) {
			t.Fatalf("%v has not finished in %v", winner, p)
		}
	}
}

func drawSeats(t *rapid.T, rules engine.Rules) engine.SeatSet {
	var tables []engine.SeatSet
	for seats := rules.Board.Seats(); seats > 0; seats-- {
		if _, err := engine.NewPosition(rules, seats, slices.Collect(seats.All())[0]); err == nil {
			tables = append(tables, seats)
		}
	}
	return rapid.SampledFrom(tables).Draw(t, "seats")
}

// checkSomeoneCanMove rules out a game that has locked up.
func checkSomeoneCanMove(t *rapid.T, p engine.Position) {
	for seat := range p.Playing().All() {
		for face := engine.Face(1); face <= 6; face++ {
			next := p.WithTurn(seat)
			next.RollUnchecked(engine.Roll{face, engine.Face(p.Rules().Dice-1) * (face%6 + 1)})
			if next.Moving() {
				return
			}
		}
	}
	t.Fatalf("nobody can move in %v", p)
}

// checkPlay plays random moves to the end of the play, which must be one that Plays lists.
func checkPlay(t *rapid.T, p engine.Position, random *quickRandom) engine.Position {
	start := p
	for p.Moving() {
		checkRefusals(t, &p)
		move := p.Moves().At(random.below(p.Moves().Len()))
		move.Spare = p.Sparable(move) & engine.PawnSet(random.below(1<<engine.MaxPawns))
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
	if !plays.List(&start, engine.PlayLimit) {
		return p
	}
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
	var squares [engine.MaxPawns]engine.Square
	for pawn := range engine.Pawn(engine.MaxPawns) {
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
	if legal := after.Moves(); legal.Len() > 0 && legal.Pawns()&^after.Owner().Pawns() != 0 {
		t.Fatalf("%v may move %v in %v", after.Turn(), legal.Pawns(), after)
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
	for pawn := range p.Owner().Pawns().All() {
		for _, steps := range append(p.Hand(), 1, 5, 6) {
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
