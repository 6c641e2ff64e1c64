package valuenet

import (
	"math"
	"slices"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
)

func parse(tb testing.TB, text string) *engine.Position {
	tb.Helper()
	p, err := engine.ParsePosition(text)
	if err != nil {
		tb.Fatal(err)
	}
	return &p
}

// positionsOf returns the positions between the rolls of a game of random moves.
func positionsOf(tb testing.TB, rules engine.Rules, seats engine.SeatSet, random *quickdice.Stream) []engine.Position {
	tb.Helper()
	p, err := engine.NewPosition(rules, seats, engine.Yellow)
	if err != nil {
		tb.Fatal(err)
	}
	var all []engine.Position
	for !p.Over() {
		all = append(all, p)
		for p.RollUnchecked(random.Roll(rules.Dice)); p.Moving(); {
			p.PlayUnchecked(p.Moves().At(random.Below(p.Moves().Len())))
		}
	}
	return all
}

// variedPositions come from the presets and from random house rules, with two to four players.
func variedPositions(t *testing.T) []engine.Position {
	random, switches := quickdice.New(1), engine.Switches()
	var all []engine.Position
	for game := range 48 {
		rules := engine.Presets()[game%4].Rules()
		for range game / 4 {
			s := switches[random.Below(len(switches))]
			if changed, err := rules.With(s, s.Values()[random.Below(len(s.Values()))]); err == nil {
				rules = changed
			}
		}
		all = append(all, positionsOf(t, rules, []engine.SeatSet{0b1111, 0b0101, 0b1011}[game%3], &random)...)
	}
	return all
}

func TestVectorAndPortableCodeAgreeToTheBit(t *testing.T) {
	if !hasVectors {
		t.Skip("this processor has only the portable code")
	}
	for _, p := range variedPositions(t) {
		vector, portable := Evaluator{Net: For(p.Rules())}, Evaluator{Net: For(p.Rules()), Portable: true}
		if a, b := vector.Odds(&p, p.Playing()), portable.Odds(&p, p.Playing()); a != b {
			t.Fatalf("%v: vectors give %v, portable code %v", p.String(), a, b)
		}
	}
}

// The vector code checks no bounds, so this is what keeps it inside the net.
func TestEveryInputIsARowOfItsOwnKindOfUnit(t *testing.T) {
	var in Inputs
	for _, p := range variedPositions(t) {
		in.Read(&p)
		for seat := range in.Playing.All() {
			if rows := in.Seats[seat].Whole.Rows(); int(slices.Min(rows)) < pawnRowsEnd || int(slices.Max(rows)) >= RowCount {
				t.Fatalf("%v: %v has rows %v", p.String(), seat, rows)
			}
			for _, unit := range in.Seats[seat].Pawns() {
				if int(slices.Max(unit.Rows())) >= pawnRowsEnd {
					t.Fatalf("%v: a pawn of %v has rows %v", p.String(), seat, unit.Rows())
				}
			}
		}
	}
}

func TestOddsAddUpAndIgnoreThePawnsNumbers(t *testing.T) {
	for _, p := range variedPositions(t) {
		e := Evaluator{Net: For(p.Rules())}
		odds := e.Odds(&p, p.Playing())
		if total := odds[0] + odds[1] + odds[2] + odds[3]; total > Certain || total < Certain-8 {
			t.Fatalf("%v: the odds add up to %v", p.String(), total.Float())
		}
		if renumbered := e.Odds(parse(t, p.String()), p.Playing()); renumbered != odds {
			t.Fatalf("%v: %v, but %v when read from its text", p.String(), odds, renumbered)
		}
	}
}

func TestTurningTheBoardTurnsTheOdds(t *testing.T) {
	e := Evaluator{Net: For(engine.Extreme.Rules())}
	odds := e.Odds(parse(t, "extreme YBRG Y 1 2=G 10=Y 12=RRB 66=R r3=Y"), engine.AllSeats)
	turned := e.Odds(parse(t, "extreme YBRG B 1 19=Y 27=B 29=GGR 15=G r3=B"), engine.AllSeats)
	if want := (Odds{odds[3], odds[0], odds[1], odds[2]}); turned != want {
		t.Errorf("turned a quarter, the odds are %v, want %v", turned, want)
	}
}

func TestAPawnKnowsHowManyRollsWouldCaptureIt(t *testing.T) {
	for position, rolls := range map[string]int{
		"classic YR R 0 7=R 10=Y":         14,
		"classic YBR R 0 7=R 8=BB 10=Y":   12, // blue's own twos; red is behind the blockade
		"classic YR R 0 39=Y":             15,
		"american YR R 0 9=R 10=Y":        11,
		"extreme YR R 0 7=R 10=Y":         24,
		"extreme YBR B 0 12=YYR 15=Y":     0, // red is held
		"parchis YR R 0 3=R 10=Y goal=RR": 0, // a six is seven only once the nest is empty
	} {
		p := parse(t, position)
		var in Inputs
		in.Read(p)
		got := 0
		for _, row := range in.Seats[engine.Yellow].Pawns()[0].Rows() {
			if row := int(row); row >= rowRiskNow && row < rowCrowd {
				got = max(got, (row-rowRiskNow)/stages%risks)
			}
		}
		if got != riskBand(rolls) {
			t.Errorf("%s: the risk is in band %d, want %d for %d rolls", position, got, riskBand(rolls), rolls)
		}
	}
}

func TestHalvingFollowsTheExponential(t *testing.T) {
	for x := 0.0; x < 12; x += 0.013 {
		if got, want := float64(halved(uint64(x*(1<<scoreBits))))/(1<<30), math.Exp2(-x); math.Abs(got/want-1) > 5e-5 {
			t.Fatalf("2^-%v is %v, want %v", x, got, want)
		}
	}
}

func TestHouseRulesUseTheNetThatPlaysMostLikeThem(t *testing.T) {
	for _, preset := range engine.Presets() {
		renamed := preset.Rules()
		renamed.Base = (preset + 1) % 4
		if got := Nearest(renamed); got != preset {
			t.Errorf("%v under another name uses the net of %v", preset, got)
		}
	}
	for text, want := range map[string]engine.Preset{
		"classic+marked-squares=one-colour+capture-bonus=20": engine.American,
		"classic+dice=1+roll-again=six":                      engine.Parchis,
		"classic+blockade=none+blocked-ends-turn=off":        engine.Parchis,
		"american+marked-squares=plain":                      engine.American,
		"american+marked-squares=plain+capture-bonus=0":      engine.Classic,
		"american+capture=passing":                           engine.American,
		"extreme+dice=2+roll-again=double":                   engine.Extreme,
		"parchis+marked-squares=plain":                       engine.Parchis,
	} {
		rules, err := engine.ParseRules(text)
		if err != nil || Nearest(rules) != want {
			t.Errorf("%s uses the net of %v (%v), want %v", text, Nearest(rules), err, want)
		}
	}
}

func TestWeightsSurviveTheirFileAndABadOneIsRefused(t *testing.T) {
	net, read := For(engine.Classic.Rules()), new(Net)
	data, err := net.MarshalBinary()
	if err != nil || read.UnmarshalBinary(data) != nil || *read != *net {
		t.Errorf("the weights changed on the way (%v)", err)
	}
	if read.UnmarshalBinary(data[1:]) == nil || read.UnmarshalBinary(data[:len(data)-1]) == nil {
		t.Error("a damaged file was read")
	}
}

func BenchmarkOdds(b *testing.B) {
	for _, preset := range engine.Presets() {
		random := quickdice.New(1)
		var positions []engine.Position
		for range 20 {
			positions = append(positions, positionsOf(b, preset.Rules(), engine.AllSeats, &random)...)
		}
		for _, path := range []string{"vector", "portable"} {
			b.Run(preset.String()+"/"+path, func(b *testing.B) {
				e := Evaluator{Net: For(preset.Rules()), Portable: path == "portable"}
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					e.Odds(&positions[i%len(positions)], engine.AllSeats)
				}
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "positions/s")
			})
		}
	}
}
