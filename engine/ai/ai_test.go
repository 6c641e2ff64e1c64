package ai_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/gametest"
	"parcheesi/engine/internal/quickdice"
)

func parse(tb testing.TB, text string) engine.Position {
	tb.Helper()
	p, err := engine.ParsePosition(text)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func rolled(p engine.Position, roll engine.Roll) engine.Position {
	p.RollUnchecked(roll)
	return p
}

// choose returns the position in which the player ends the play.
func choose(tb testing.TB, player ai.Player, p engine.Position, past []engine.Event, key uint64) (engine.Position, []engine.Event) {
	tb.Helper()
	moves, err := ai.Choose(context.Background(), player, p, past, key)
	for i := 0; err == nil && i < len(moves); i++ {
		var events []engine.Event
		p, events, err = p.Play(moves[i])
		past = append(past, events...)
	}
	if err != nil || p.Moving() {
		tb.Fatalf("%v left the play unfinished in %v (%v)", player, p.String(), err)
	}
	return p, past
}

// decision is a roll of a game, with the position before it.
type decision struct {
	before engine.Position
	roll   engine.Roll
	// past is the events up to the roll, with nothing behind them in its array.
	past []engine.Event
	end  engine.Position
}

// playGame has the player take every seat, for as long as there are dice.
func playGame(tb testing.TB, player ai.Player, p engine.Position, dice []engine.Roll) []decision {
	tb.Helper()
	var past []engine.Event
	var all []decision
	for i := 0; i < len(dice) && !p.Over(); i++ {
		next, events, err := p.Roll(dice[i])
		if err != nil {
			tb.Fatal(err)
		}
		known := slices.Clip(append(past, events...))
		next, past = choose(tb, player, next, known, 42)
		all, p = append(all, decision{p, dice[i], known, next}), next
	}
	return all
}

func throw(p engine.Position, seed uint64, count int) []engine.Roll {
	random, dice := quickdice.New(seed), make([]engine.Roll, count)
	for i := range dice {
		dice[i] = random.Roll(p.Rules().Dice)
	}
	return dice
}

var variedStarts = []string{
	"classic YBRG Y 0", "extreme YBRG Y 0", "american YBR Y 0", "parchis YR Y 0",
	"extreme+mercy=on+roll-first=on+play-on=on YBRG Y 0", "american+doubles=all-or-nothing+pawns-to-win=2+play-on=on YBRG Y 0",
	"ludo+seats=6+teams=friends YBGO Y 0", "mensch+teams=rivals YBRG Y 0",
}

// sampleDecisions returns some of the rolls of a whole game under each of several rules.
func sampleDecisions(t *testing.T, every int) []decision {
	var sample []decision
	for _, text := range variedStarts {
		start := parse(t, text)
		game := playGame(t, ai.Player{Level: ai.Medium}, start, throw(start, 1, 5000))
		if !game[len(game)-1].end.Over() {
			t.Fatalf("%s did not end", text)
		}
		for i := len(game) - 1; i >= 0; i -= every {
			sample = append(sample, game[i])
		}
	}
	return sample
}

// Two games share their first rolls and then part. A computer is given no dice, so the future could reach it
// in two ways only: as events that lie behind the past in its array, or as something that it kept from an earlier call.
func TestAChoiceDoesNotChangeWhenTheFutureDiceDo(t *testing.T) {
	gametest.Long(t)
	const shared, future = 12, 24
	for _, rules := range []string{"classic", "extreme"} {
		for _, player := range []ai.Player{{Level: ai.Easy}, {Level: ai.Hard, Character: ai.Reciprocator}, {Level: ai.Expert}} {
			start := parse(t, rules+" YR Y 0 7=Y 9=R 24=Y 41=R 43=Y 58=R")
			blind := playGame(t, player, start, throw(start, 9, shared))
			for seed := range uint64(2) {
				last := blind[shared-1]
				_, events := choose(t, player, rolled(last.before, last.roll), last.past, 42)
				sequel := playGame(t, ai.Player{Level: ai.Medium}, last.end, throw(start, seed, future))
				events = append(events, sequel[len(sequel)-1].past...)
				for i, d := range blind {
					if end, _ := choose(t, player, rolled(d.before, d.roll), slices.Clone(events)[:len(d.past)], 42); end != d.end {
						t.Errorf("%v in %v: roll %d is played otherwise once future %d is known", player, rules, i, seed)
					}
				}
			}
		}
	}
}

func TestAChoiceDoesNotDependOnThePawnsNumbers(t *testing.T) {
	gametest.Long(t)
	players := []ai.Player{{Level: ai.Random}, {Level: ai.Racer}, {Level: ai.Careful}, {Level: ai.Easy}, {Level: ai.Expert}}
	for _, character := range ai.Characters() {
		players = append(players, ai.Player{Level: ai.Hard, Character: character})
	}
	for _, d := range sampleDecisions(t, 151) {
		for _, player := range players {
			played, _ := choose(t, player, rolled(d.before, d.roll), nil, 5)
			read, _ := choose(t, player, rolled(parse(t, d.before.String()), d.roll), nil, 5)
			if played.String() != read.String() {
				t.Fatalf("%v with %v in %v: %v, but from the text %v", player, d.roll, d.before.String(), played.String(), read.String())
			}
		}
	}
}

func TestACharacterNeverGivesUpMoreThanEightPointsInOnePlay(t *testing.T) {
	gametest.Long(t)
	strayed := 0
	for _, d := range sampleDecisions(t, 2) {
		p := rolled(d.before, d.roll)
		ranked, err := ai.Choices(context.Background(), p, ai.Quick)
		if err != nil {
			t.Fatal(err)
		}
		for _, character := range ai.Characters() {
			end, _ := choose(t, ai.Player{Level: ai.Hard, Character: character}, p, nil, 0)
			place := slices.IndexFunc(ranked, func(play ai.Choice) bool { return play.End.String() == end.String() })
			if loss := ranked[0].Forecast[p.Turn()] - ranked[place].Forecast[p.Turn()]; loss > 0.08 {
				t.Errorf("%v gives up %.3f with %v in %v", character, loss, d.roll, d.before.String())
			}
			strayed += min(place, 1)
		}
	}
	if strayed == 0 {
		t.Error("no character ever left the net's favourite")
	}
}

func TestAPlayCanBeFinishedFromItsMiddle(t *testing.T) {
	p := rolled(parse(t, "american YR Y 0 7=Y 14=R 24=Y 41=R"), engine.Roll{3, 4})
	p.PlayUnchecked(p.Moves().At(0))
	for _, level := range slices.Concat(ai.Levels(), ai.Yardsticks()) {
		if end, _ := choose(t, ai.Player{Level: level}, p, nil, 0); end.Turn() != engine.Red {
			t.Errorf("%v ended in %v", level, end.String())
		}
	}
}

func TestChoicesListsEveryPlayBestFirstWithOddsThatAddUp(t *testing.T) {
	gametest.Long(t)
	for _, d := range sampleDecisions(t, 151) {
		p := rolled(d.before, d.roll)
		var plays engine.Plays
		plays.List(&p, engine.PlayLimit)
		for effort, level := range map[ai.Effort]ai.Level{ai.Quick: 0, ai.Thorough: 0, ai.Deepest: ai.Expert} {
			ranked, err := ai.Choices(context.Background(), p, effort)
			if err != nil || len(ranked) != plays.Len() {
				t.Fatalf("%v: %d plays of %d (%v)", d.before.String(), len(ranked), plays.Len(), err)
			}
			checkRanking(t, p, ranked)
			if effort == ai.Quick && (ranked[0].Forecast != ai.Estimate(ranked[0].End) || ranked[0].Forecast != ai.Estimate(p)) {
				t.Errorf("%v: the quick odds are not the chances", d.before.String())
			}
			if level == 0 {
				continue
			}
			if end, _ := choose(t, ai.Player{Level: level}, p, nil, 0); end != ranked[0].End {
				t.Errorf("%v: %v does not play the first of effort %d", d.before.String(), level, effort)
			}
		}
	}
}

func checkRanking(t *testing.T, p engine.Position, ranked []ai.Choice) {
	t.Helper()
	for i, play := range ranked {
		end := p
		for _, move := range play.Moves {
			end.PlayUnchecked(move)
		}
		odds := play.Forecast
		total := (odds[0] + odds[1] + odds[2] + odds[3] + odds[4] + odds[5]) / float64(p.Rules().Side(p.Turn()).Len())
		if end != play.End || math.Abs(total-1) > 1e-3 || slices.Min(odds[:]) < 0 {
			t.Fatalf("%v has odds %v, and its moves lead to %v", play.End.String(), odds, end.String())
		}
		if i > 0 && odds[p.Turn()] > ranked[i-1].Forecast[p.Turn()] {
			t.Fatalf("%v is ranked below a worse play", play.End.String())
		}
	}
}

func TestChancesAreExactInRacesAndFinishedGames(t *testing.T) {
	for text, want := range map[string]ai.Forecast{
		// Each needs a one, and a six rolls again: a turn has one chance in five.
		"extreme YR Y 0 r7=YR goal=YYYRRR":                    {engine.Yellow: 5.0 / 9, engine.Red: 4.0 / 9},
		"extreme+seats=6 YP P 0 r7=YP goal=YYYPPP":            {engine.Purple: 5.0 / 9, engine.Yellow: 4.0 / 9},
		"american YBRG R 0 goal=RRRR":                         {engine.Red: 1},
		"ludo+teams=friends+seats=6 YBRGOP O 0 goal=BBBBOOOO": {engine.Blue: 1, engine.Orange: 1},
	} {
		got := ai.Estimate(parse(t, text))
		for seat := range got {
			if math.Abs(got[seat]-want[seat]) > 1e-6 {
				t.Errorf("%s: %v, want %v", text, got, want)
			}
		}
	}
}

func TestHardMakesNoErrorInARace(t *testing.T) {
	for _, text := range []string{"extreme YR Y 0 r1=YR r3=R r4=Y goal=YYRR", "ludo YR Y 0 r1=YR r2=R r3=Y goal=YYRR"} {
		start := parse(t, text)
		for seed := range uint64(20) {
			for _, d := range playGame(t, ai.Player{Level: ai.Hard}, start, throw(start, seed, 100)) {
				if made, best := ai.Estimate(d.end), ai.Estimate(rolled(d.before, d.roll)); made[d.before.Turn()] < best[d.before.Turn()]-1e-6 {
					t.Errorf("%v in %v is played to %v", d.roll, d.before.String(), d.end.String())
				}
			}
		}
	}
}

func TestTheWinnerKeepsItsChanceWhileTheOthersPlayOn(t *testing.T) {
	p := rolled(parse(t, "extreme+play-on=on YBR Y 0 30=B r7=Y goal=YYY"), engine.Roll{1})
	p, _ = choose(t, ai.Player{Level: ai.Hard}, p, nil, 0)
	if got := ai.Estimate(p); p.Over() || got != (ai.Forecast{engine.Yellow: 1}) {
		t.Errorf("%v has chances %v", p.String(), got)
	}
}

func TestConcurrentCallsGiveWhatOneAloneDoes(t *testing.T) {
	p := rolled(parse(t, "classic YBRG Y 0 2=G 10=Y 12=RR 14=B 30=Y 66=R"), engine.Roll{3, 1})
	want, _ := ai.Choices(context.Background(), p, ai.Deepest)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if got, err := ai.Choices(context.Background(), p, ai.Deepest); err != nil || got[0].Forecast != want[0].Forecast {
				t.Errorf("got %v, want %v (%v)", got, want, err)
			}
		})
	}
	group.Wait()
}

func TestAnEndedContextAndAnUnknownPlayerAreErrors(t *testing.T) {
	p := rolled(parse(t, "extreme YR Y 0 7=Y 24=Y"), engine.Roll{1})
	ctx, cancel := context.WithCancel(context.Background())
	for _, player := range []ai.Player{{}, {Level: 200}, {Level: ai.Hard, Character: 99}} {
		if _, err := ai.Choose(ctx, player, p, nil, 0); err == nil {
			t.Errorf("%+v chose a play", player)
		}
	}
	cancel()
	_, chooseErr := ai.Choose(ctx, ai.Player{Level: ai.Expert}, p, nil, 0)
	_, rankErr := ai.Choices(ctx, p, ai.Deepest)
	if !errors.Is(chooseErr, context.Canceled) || !errors.Is(rankErr, context.Canceled) {
		t.Errorf("Choose gave %v, and Choices %v", chooseErr, rankErr)
	}
}

func TestPlayersAreReadAsTheyAreWrittenAndAsTheyAreTyped(t *testing.T) {
	for _, level := range ai.Levels() {
		for _, character := range append(ai.Characters(), ai.Plain) {
			want := ai.Player{Level: level, Character: character}
			if got, err := ai.ParsePlayer(" " + strings.ToUpper(want.String()) + "\r"); err != nil || got != want {
				t.Errorf("%v was read as %v (%v)", want, got, err)
			}
		}
	}
	for text, cause := range map[string]string{"": "easy, medium", "brutal": `"brutal"`, "hard:pal": "leveller, hopper", "racer:buddy": "yardstick"} {
		if _, err := ai.ParsePlayer(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, want an error with %q", text, err, cause)
		}
	}
}

// Its 1-1 has millions of ends, one for each set of pawns that can be spared.
func TestAPlayTooWideToListIsStillMade(t *testing.T) {
	gametest.Long(t)
	p := parse(t, "american+capture=passing+mercy=on YBRG Y 0 6=Y 15=Y 24=Y 33=Y 7=B 8=R 9=G 10=B 16=R 18=R 20=G 25=B 26=R 35=B 36=G 37=G")
	for _, player := range []ai.Player{{Level: ai.Easy}, {Level: ai.Expert, Character: ai.Leveller}} {
		end, _ := choose(t, player, rolled(p, engine.Roll{1, 1}), nil, 0)
		if captured, _ := deeds(&p, &end); captured < 4 {
			t.Errorf("%v captures only %d pawns, in %v", player, captured, end.String())
		}
	}
}
