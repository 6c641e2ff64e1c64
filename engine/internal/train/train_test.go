package train

import (
	"bytes"
	"context"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/gametest"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

var smallPlan = Plan{Kind: valuenet.Mensch, Games: roundGames(0) + 4, Seed: 3}

// crowded has a target in which red and its partner are favourites.
func crowded(t *testing.T) *sample {
	t.Helper()
	p := gametest.Position(t, "parchis+teams=friends YBRG B 1 2=G 10=Y 12=RR 14=B 30=Y 66=R r3=Y goal=G")
	return &sample{position: p, view: valuenet.KindOf(p.Rules()).View(p.Rules()), target: odds{1, 0, 1, 0}}
}

func finish(t *testing.T, c *Course) []byte {
	t.Helper()
	for !c.Done() {
		if err := c.RunLeg(context.Background(), func() {}); err != nil {
			t.Fatal(err)
		}
	}
	data, err := c.Checkpoint()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestSlopesAreThoseOfTheCrossEntropy(t *testing.T) {
	l, p := &Start(smallPlan).learner, crowded(t)
	loss := func() float64 { return -math.Log2(float64(l.forward(p)[engine.Red])) }
	l.transpose()
	l.backward(p, l.forward(p))
	red := &l.inputs.Seats[engine.Red]
	head := valuenet.RowCount + l.inputs.Head*headSize
	for _, at := range []int{
		int(red.Pawns()[0].Rows()[3]), int(red.Whole.Rows()[0]), int(p.view.PawnRules[0]), int(p.view.SeatRules[0]),
		head + ownAt + 1, head + ownAt + width + 1, head + tableAt + 1, head + tableAt + width + 1, head + biasAt, head + outputAt,
	} {
		var wrong, size float64
		for j := range width {
			// A nudge may cross a unit's kink, so the slope need only lie between those of the two sides.
			const nudge = 1e-3
			weight, here := l.weights[at][j], loss()
			l.weights[at][j] = weight + nudge
			above := (loss() - here) / nudge
			l.weights[at][j] = weight - nudge
			below := (here - loss()) / nudge
			l.weights[at][j] = weight
			slope := float64(l.slopes[at][j])
			wrong += max(0, slope-max(above, below), min(above, below)-slope)
			size += math.Abs(above+below) / 2
		}
		if wrong > size/50+0.003 {
			t.Errorf("vector %d: the slopes are off by %v of %v", at, wrong, size)
		}
	}
}

func TestVectorAndPortableKernelsLearnAlike(t *testing.T) {
	fast, plain := &Start(smallPlan).learner, &Start(smallPlan).learner
	plain.kernels = &portableKernels
	samples := []*sample{crowded(t)}
	before := fast.forward(crowded(t))
	for range 10 {
		fast.learn(samples, 0.002)
		plain.learn(samples, 0.002)
	}
	a, b := fast.forward(crowded(t)), plain.forward(crowded(t))
	for seat := range a {
		if math.Abs(float64(a[seat]-b[seat])) > 1e-4 {
			t.Fatalf("the kernels learned %v and %v", a, b)
		}
	}
	if a[engine.Red] < before[engine.Red]+0.02 {
		t.Errorf("red's chance went from %v to %v, with 1 to learn", before[engine.Red], a[engine.Red])
	}
}

func TestTheRoundedNetGivesTheSameOdds(t *testing.T) {
	c := Start(smallPlan)
	finish(t, c)
	c.learner.weights = c.average
	var e valuenet.Evaluator
	e.Use(c.Net(), crowded(t).view)
	rounded := e.Odds(&crowded(t).position, engine.ParcheesiBoard.Seats())
	for seat, chance := range c.learner.forward(crowded(t)) {
		if math.Abs(rounded[seat].Float()-float64(chance)) > 1e-3 {
			t.Errorf("seat %d has %v in integers and %v in floats", seat, rounded[seat].Float(), chance)
		}
	}
}

func TestTargetsLeaveOutTheLuckAndStopAtAStrayPlay(t *testing.T) {
	samples := make([]sample, 4)
	setTargets(samples, []turn{
		{mean: odds{0.25}, best: odds{0.375}}, {mean: odds{0.5}, strayed: true}, {mean: odds{0.5}, best: odds{0.875}}, {mean: odds{0.75}, best: odds{1}},
	}, 0.5)
	var got []float32
	for _, s := range samples {
		got = append(got, s.target[0])
	}
	if want := []float32{0.3125, 0.5, 0.4375, 0.75}; !slices.Equal(got, want) {
		t.Errorf("the targets are %v, want %v", got, want)
	}
}

func TestTheRollThatFallsOfTheSixIsFair(t *testing.T) {
	random, counts := quickdice.New(1), map[engine.Roll]int{}
	for range 36_000 {
		counts[sixRolls(2, &random)[faces-1]]++
	}
	for roll, count := range counts {
		if count < 880 || count > 1120 || len(counts) != 36 {
			t.Errorf("%v fell %d times, among %d rolls", roll, count, len(counts))
		}
	}
}

func TestEachNetLearnsItsOwnKindAtEverySortOfTable(t *testing.T) {
	random, sizes, settings := quickdice.New(1), map[int]bool{}, map[string]bool{}
	for game := range 1600 {
		kind := valuenet.Kinds()[game%int(valuenet.KindCount)]
		p, err := drawTable(kind, &random)
		if err != nil || valuenet.KindOf(p.Rules()) != kind {
			t.Fatalf("%v drew %v (%v)", kind, p.Rules(), err)
		}
		sizes[p.Seats().Len()] = true
		for _, s := range engine.AllSwitches() {
			settings[string(s)+p.Rules().Value(s)] = true
		}
	}
	for _, s := range engine.AllSwitches() {
		for _, value := range s.Values() {
			// Play for places is a game with fewer players, once the first has finished.
			if !settings[string(s)+value] && s != "play-on" {
				t.Errorf("%v=%v was never drawn", s, value)
			}
		}
	}
	if len(sizes) != engine.MaxSeats-1 {
		t.Errorf("the tables had %v players", sizes)
	}
}

func TestALateStartIsUnfinishedAndOftenHasPawnsHome(t *testing.T) {
	var player selfPlayer
	random, withPawnsHome := quickdice.New(1), 0
	const games = 80
	for game := range games {
		start, err := drawTable(valuenet.Kinds()[game%int(valuenet.KindCount)], &random)
		if err != nil {
			t.Fatal(err)
		}
		late := player.skipAhead(start, &random)
		if late.Over() || late.Moving() {
			t.Fatalf("%v waits for no roll", late.String())
		}
		if late.Home() != 0 {
			withPawnsHome++
		}
	}
	if withPawnsHome < games/2 {
		t.Errorf("only %d of %d have a pawn home", withPawnsHome, games)
	}
}

func TestALongerPlanGoesOnFromACheckpointAlikeOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	longer := smallPlan
	longer.Games += 8
	unbroken := Start(longer)
	unbroken.legGames = smallPlan.Games
	want := finish(t, unbroken)

	runtime.GOMAXPROCS(3)
	checkpoint := finish(t, Start(smallPlan))
	resumed, err := Resume(longer, checkpoint)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(finish(t, resumed), want) || bytes.Equal(want, checkpoint) {
		t.Error("the resumed course did not learn what the unbroken one did")
	}
	if _, err := Resume(smallPlan, want); err == nil {
		t.Error("a course went on from past its end")
	}
}

func TestAWrongCheckpointIsRefusedWithItsCause(t *testing.T) {
	checkpoint, err := Start(smallPlan).Checkpoint()
	if err != nil {
		t.Fatal(err)
	}
	for cause, data := range map[string][]byte{"no checkpoint": checkpoint[1:], "cut short": checkpoint[:999], "damaged": append(checkpoint, 0)} {
		if _, err := Resume(smallPlan, data); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
	if _, err := Resume(StandardPlan(valuenet.OneDie), checkpoint); err == nil || !strings.Contains(err.Error(), "seed 3") {
		t.Errorf("another plan's checkpoint gave %v", err)
	}
}
