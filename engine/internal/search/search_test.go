package search

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

const (
	oneDiePosition  = "extreme YBRG Y 0 2=G 10=Y 12=RR 14=B 30=Y 66=R r3=Y goal=G"
	twoDicePosition = "classic YBRG Y 0 2=G 10=Y 12=RR 14=B 30=Y 66=R r3=Y goal=G"
)

// ranked returns a searcher that has ranked the plays of a roll, and the position before the roll.
func ranked(t *testing.T, text string, roll engine.Roll) (*Searcher, engine.Position) {
	t.Helper()
	p, err := engine.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	s, rolled := &Searcher{limit: math.MaxInt}, p
	rolled.RollUnchecked(roll)
	s.Begin(&rolled)
	s.Rank(0)
	return s, p
}

// expectimax is the plain way: every roll of the dice, each played as the net likes best.
func expectimax(p engine.Position, rolls int, seat engine.Seat) float64 {
	var total, count float64
	for both := range engine.Face(36) {
		roll := engine.Roll{1 + both%6, (1 + both/6) * engine.Face(p.Rules().Dice-1)}
		rolled := p
		rolled.RollUnchecked(roll)
		var s Searcher
		s.Begin(&rolled)
		s.mover = p.Turn()
		s.Rank(0)
		if best := s.Candidates[0]; rolls == 1 {
			total += best.Odds[seat].Float()
		} else {
			total += expectimax(*s.Plays.End(best.Index), rolls-1, seat)
		}
		count++
	}
	return total / count
}

func TestWithLinesEnoughTheLookAheadIsExpectimax(t *testing.T) {
	for text, roll := range map[string]engine.Roll{oneDiePosition: {1}, twoDicePosition: {1, 2}} {
		s, p := ranked(t, text, roll)
		got := s.lookAhead(&p, 2, 36, quickdice.New(1))[engine.Yellow].Float()
		if want := expectimax(p, 2, engine.Yellow); math.Abs(got-want) > 1e-6 {
			t.Errorf("%s: %v, want %v", text, got, want)
		}
	}
}

func TestFewLinesAreRightOnAverage(t *testing.T) {
	s, p := ranked(t, oneDiePosition, engine.Roll{1})
	const trials = 5000
	var sum, squares float64
	for trial := range uint64(trials) {
		chance := s.lookAhead(&p, 3, 2, quickdice.New(trial))[engine.Yellow].Float()
		sum, squares = sum+chance, squares+chance*chance
	}
	mean, want := sum/trials, s.lookAhead(&p, 3, 36, 0)[engine.Yellow].Float()
	if spread := math.Sqrt((squares/trials - mean*mean) / trials); math.Abs(mean-want) > 4*spread {
		t.Errorf("two lines average %v ± %v, and all of them give %v", mean, spread, want)
	}
}

func TestASearcherRemembersNothingFromItsLastSearch(t *testing.T) {
	used, _ := ranked(t, twoDicePosition, engine.Roll{3, 4})
	// The same pawns under other rules have the same hashes.
	fresh, p := ranked(t, strings.Replace(twoDicePosition, "classic", "american", 1), engine.Roll{3, 4})
	p.RollUnchecked(engine.Roll{3, 4})
	used.Begin(&p)
	used.Rank(0)
	if !slices.Equal(used.Candidates, fresh.Candidates) {
		t.Errorf("it ranks %v, and a new one %v", used.Candidates, fresh.Candidates)
	}
}

func TestAMemoTellsHashesOfOnePlaceApart(t *testing.T) {
	var m memo
	m.forget()
	for i, c := range []struct {
		hash  uint64
		known bool
	}{{0, false}, {0, true}, {1, false}, {0, true}, {memoSize, false}, {0, false}} {
		if _, known := m.find(c.hash); known != c.known {
			t.Errorf("look %d, for %d: known is %v", i, c.hash, known)
		}
	}
}

func TestOnlyCloseCandidatesAreLookedInto(t *testing.T) {
	s, _ := ranked(t, twoDicePosition, engine.Roll{3, 4})
	judged := s.Judged
	if err := s.Deepen(context.Background(), Plan{Positions: 1e6, Passes: []Pass{{Keep: 9, Rolls: 2, Lines: 6}}}); err != nil || s.Judged != judged {
		t.Errorf("with no margin, %d more positions were judged (%v)", s.Judged-judged, err)
	}
}

func TestAStageOverTheBudgetIsGivenUp(t *testing.T) {
	s, _ := ranked(t, twoDicePosition, engine.Roll{3, 4})
	before := slices.Clone(s.Candidates)
	plan := Plan{Positions: 500, Passes: []Pass{{Keep: 9, Margin: valuenet.Certain, Rolls: 9, Lines: 36}}}
	if err := s.Deepen(context.Background(), plan); err != nil || !slices.Equal(s.Candidates, before) {
		t.Errorf("the ranking changed (%v)", err)
	}
	if s.Judged < plan.Positions || s.Judged > plan.Positions+100 {
		t.Errorf("%d positions were judged, on a budget of %d", s.Judged, plan.Positions)
	}
}

func TestASearchEndsWithItsContext(t *testing.T) {
	s, _ := ranked(t, twoDicePosition, engine.Roll{3, 4})
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	plan := Plan{Positions: 1e6, Passes: []Pass{{Keep: 9, Margin: valuenet.Certain, Rolls: 9, Lines: 36}}}
	if err := s.Deepen(ctx, plan); !errors.Is(err, context.Canceled) || s.Judged > 1000 {
		t.Errorf("it judged %d positions and gave %v", s.Judged, err)
	}
}

func TestNoNarrowingOrBonusOutweighsWinning(t *testing.T) {
	s, _ := ranked(t, "extreme+pawns-to-win=1 YR Y 0 10=Y r5=Y", engine.Roll{3})
	playingOn := func(end *engine.Position) valuenet.Chance {
		if end.Over() {
			return 0
		}
		return valuenet.Certain
	}
	s.Narrow(func(end *engine.Position) int { return int(playingOn(end)) })
	s.AddBonus(valuenet.Certain, playingOn)
	if len(s.Candidates) != 2 || !s.Plays.End(s.Candidates[0].Index).Over() {
		t.Errorf("of %d plays it did not take the win", len(s.Candidates))
	}
}

func TestOnlyPlaysWithinTheMarginGainABonus(t *testing.T) {
	for _, offset := range []valuenet.Chance{0, -valuenet.Certain} {
		s, _ := ranked(t, twoDicePosition, engine.Roll{3, 4})
		all, worse := slices.Clone(s.Candidates), map[*engine.Position]valuenet.Chance{}
		for place, c := range all {
			worse[s.Plays.End(c.Index)] = offset + valuenet.Chance(place)*20*valuenet.Point
		}
		s.AddBonus(all[0].Odds[engine.Yellow]-all[1].Odds[engine.Yellow], func(end *engine.Position) valuenet.Chance { return worse[end] })
		for place, was := range []int{1, 0, 2} {
			if s.Candidates[place].Index != all[was].Index {
				t.Errorf("with bonuses from %v, place %d is not the net's number %d", offset.Float(), place, was)
			}
		}
	}
}

func TestNarrowingKeepsTheTopScorersInTheirOrder(t *testing.T) {
	s, _ := ranked(t, twoDicePosition, engine.Roll{3, 4})
	all := slices.Clone(s.Candidates)
	scores := map[*engine.Position]int{s.Plays.End(all[0].Index): 1, s.Plays.End(all[1].Index): 2, s.Plays.End(all[2].Index): 2}
	s.Narrow(func(end *engine.Position) int { return scores[end] })
	if want := []Candidate{all[1], all[2]}; !slices.Equal(s.Candidates, want) {
		t.Errorf("it keeps %v, want %v", s.Candidates, want)
	}
}
