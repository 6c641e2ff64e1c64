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

// variedPositions come from the presets and from random house rules, on every board and with two to six players.
func variedPositions(t *testing.T) []engine.Position {
	random, switches, presets := quickdice.New(1), engine.AllSwitches(), engine.AllPresets()
	var all []engine.Position
	for game := range 48 {
		rules := presets[game%len(presets)].Rules()
		for i := range game / 3 {
			s := switches[random.Below(min(len(switches), 2+8*i))]
			if changed, err := rules.With(s, s.Values()[random.Below(len(s.Values()))]); err == nil {
				rules = changed
			}
		}
		seats := rules.Board.Seats()
		if rules.Teams == engine.NoTeams {
			seats &= []engine.SeatSet{0b111111, 0b100101, 0b011011, 0b101111, 0b000011}[game%5]
		}
		all = append(all, positionsOf(t, rules, seats, &random)...)
	}
	return all
}

func (e *Evaluator) builtInOdds(p *engine.Position) Odds {
	e.UseBuiltIn(p.Rules())
	return e.Odds(p, p.Playing())
}

func TestVectorAndPortableCodeAgreeToTheBit(t *testing.T) {
	if !hasVectors {
		t.Skip("this processor has only the portable code")
	}
	vector, portable := Evaluator{}, Evaluator{Portable: true}
	for _, p := range variedPositions(t) {
		if a, b := vector.builtInOdds(&p), portable.builtInOdds(&p); a != b {
			t.Fatalf("%v: vectors give %v, portable code %v", p.String(), a, b)
		}
	}
}

// The vector code checks no bounds, so this is what keeps it inside the net.
func TestEveryInputIsARowOfItsOwnKindOfUnit(t *testing.T) {
	ofPawn := func(row Row) bool { return int(row) < pawnRowsEnd || int(row) >= rowStep && int(row) < rowSeatStep }
	ofSeat := func(row Row) bool { return !ofPawn(row) && int(row) < RowCount }
	var e Evaluator
	for _, p := range variedPositions(t) {
		e.builtInOdds(&p)
		for seat := range p.Playing().All() {
			in := &e.inputs.Seats[seat]
			ofPawns := slices.Clone(e.view.PawnRules)
			for _, unit := range in.Pawns() {
				ofPawns = append(ofPawns, unit.Rows()...)
			}
			if len(slices.DeleteFunc(slices.Concat(in.Whole.Rows(), e.view.SeatRules), ofSeat))+len(slices.DeleteFunc(ofPawns, ofPawn)) > 0 {
				t.Fatalf("%v: %v has the inputs %v", p.String(), seat, *in)
			}
		}
	}
}

func TestTheInputsHaveRoomForEverySwitchAndBoard(t *testing.T) {
	values := 0
	for _, s := range engine.AllSwitches() {
		values += len(s.Values())
	}
	if values > settings {
		t.Errorf("the switches have %d values", values)
	}
	for _, board := range engine.Boards() {
		if int(board.End()) >= longestWay {
			t.Errorf("%v is %d steps long", board, board.End())
		}
	}
}

func TestOddsAddUpAndIgnoreThePawnsNumbers(t *testing.T) {
	var e Evaluator
	for i, p := range variedPositions(t) {
		odds, total := e.builtInOdds(&p), Chance(0)
		for _, chance := range odds {
			total += chance / Chance(p.Rules().Side(p.Turn()).Len())
		}
		if total > Certain || total < Certain-16 {
			t.Fatalf("%v: the odds add up to %v", p.String(), total.Float())
		}
		if i%8 == 0 && e.builtInOdds(parse(t, p.String())) != odds {
			t.Fatalf("%v has other odds when read from its text", p.String())
		}
	}
}

func TestTurningTheBoardTurnsTheOdds(t *testing.T) {
	var e Evaluator
	for text, turned := range map[string]string{
		"extreme YBRG Y 1 2=G 10=Y 12=RRB 66=R r3=Y":                "extreme YBRG B 1 19=Y 27=B 29=GGR 15=G r3=B",
		"american+seats=6 YBRGOP Y 0 2=G 10=P 60=RR 66=O 99=Y r3=P": "american+seats=6 YBRGOP B 0 19=O 27=Y 77=GG 83=P 14=B r3=Y",
		"mensch+teams=friends YBRG G 0 2=G 10=Y 38=R r3=Y":          "mensch+teams=friends YBRG Y 0 12=Y 20=B 8=G r3=B",
	} {
		p := parse(t, text)
		odds, later, seats := e.builtInOdds(p), e.builtInOdds(parse(t, turned)), p.Seats().Len()
		for seat := range seats {
			if odds[seat] != later[(seat+1)%seats] {
				t.Fatalf("%s has %v, and turned by a seat %v", text, odds, later)
			}
		}
	}
}

func TestAPawnKnowsHowManyRollsWouldCaptureIt(t *testing.T) {
	for position, rolls := range map[string]int{
		"classic YR R 0 7=R 10=Y":                14,
		"classic YBR R 0 7=R 8=BB 10=Y":          12, // blue's own twos; red is behind the blockade
		"classic YR R 0 39=Y":                    15,
		"american+seats=6 YR R 0 68=R 70=Y":      12,
		"ludo YR R 0 3=R 5=Y":                    6,
		"ludo YR R 0 3=R 5=YY":                   0,
		"ludo+teams=friends YBRG B 0 3=B 5=YR":   0,
		"ludo+teams=rivals YBRG B 0 3=B 4=R 5=Y": 6, // a partner is no threat
		"mensch YR R 0 21=Y":                     6,
		"american YR R 0 9=R 10=Y":               11,
		"extreme YR R 0 7=R 10=Y":                24,
		"extreme YBR B 0 12=YYR 15=Y":            0, // red is held
		"parchis YR R 0 3=R 10=Y goal=RR":        0, // a six is seven only once the nest is empty
	} {
		p := parse(t, position)
		var in Inputs
		in.Read(KindOf(p.Rules()).View(p.Rules()), p)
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

func TestAPresetsNetPlaysItsNearRelativesWhateverTheirName(t *testing.T) {
	for text, want := range map[string]string{
		"classic+marked-squares=one-colour+capture-bonus=20+blockade=anywhere": "american",
		"extreme+seats=6+teams=friends+mercy=on+roll-first=on":                 "extreme",
		"mensch+ramp-passing=off+pawns-to-win=2":                               "mensch",
		"classic+dice=1+roll-again=six":                                        "one-die",
		"ludo+safe-pairs=off":                                                  "one-die",
		"american+capture=passing":                                             "two-dice", "classic+seats=6": "two-dice",
	} {
		rules, err := engine.ParseRules(text)
		if kind, _ := ParseKind(want); err != nil || KindOf(rules) != kind || kind.String() != want {
			t.Errorf("%s uses the net of %v (%v), want %v", text, KindOf(rules), err, want)
		}
	}
}

func TestWeightsSurviveTheirFileAndABadOneIsRefused(t *testing.T) {
	net, read := OneDie.Net(), new(Net)
	data, err := net.MarshalBinary()
	if err != nil || read.UnmarshalBinary(data) != nil || *read != *net {
		t.Errorf("the weights changed on the way (%v)", err)
	}
	if read.UnmarshalBinary(data[1:]) == nil || read.UnmarshalBinary(data[:len(data)-1]) == nil {
		t.Error("a damaged file was read")
	}
}

func BenchmarkOdds(b *testing.B) {
	for _, preset := range engine.AllPresets() {
		random := quickdice.New(1)
		var positions []engine.Position
		for range 20 {
			positions = append(positions, positionsOf(b, preset.Rules(), preset.Rules().Board.Seats(), &random)...)
		}
		for _, path := range []string{"vector", "portable"} {
			b.Run(preset.String()+"/"+path, func(b *testing.B) {
				e := Evaluator{Portable: path == "portable"}
				e.UseBuiltIn(preset.Rules())
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					e.Odds(&positions[i%len(positions)], positions[0].Seats())
				}
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "positions/s")
			})
		}
	}
}
