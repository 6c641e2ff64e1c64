package ai

import (
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/internal/habit"
	"parcheesi/engine/internal/valuenet"
)

// yellowScout returns a Leveller without foresight, so that its next play alone counts, and a position that it has played into.
func yellowScout(t *testing.T, text string) (*scout, engine.Position) {
	t.Helper()
	end, err := engine.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	s := begin(&end)
	leveller := &taste{habit.Named["leveller"], new(habit.Foresight), valuenet.Certain / 2}
	return &scout{taste: leveller, scene: habit.NewScene(&end, &s.Plays, nil), seat: engine.Yellow, net: valuenet.For(end.Rules()), searcher: s}, end
}

func TestScoutingCountsTheFacesThatShowTheHabit(t *testing.T) {
	for text, want := range map[string]habit.Liking{
		// From nine behind, a 3, 4 or 6 gets close. A 5 must bring a pawn out, which is no choice.
		"parchis YR Y 0 10=Y 19=R 45=Y": (3*habit.Showing - 5*usualLiking) / faces,
		"parchis YR Y 0 10=Y 30=R 45=Y": -5 * usualLiking / faces,
		"parchis YR Y 0 10=Y 19=R":      0,
	} {
		sc, end := yellowScout(t, text)
		// At this price the winning chance that it pays hardly counts.
		if got := sc.prospect(&end); got > want || got < want-habit.Showing/25 {
			t.Errorf("%s: %d, want nearly %d", text, got, want)
		}
	}
}

func TestAScoutedRoundEndsAtTheOwnRollAndTriesEveryFirstFace(t *testing.T) {
	sc, end := yellowScout(t, "parchis YR R 0 10=Y 45=R")
	ends := map[engine.Position]bool{}
	for line := range faces {
		next := sc.playRound(end, line)
		if ends[next] = true; next.Turn() != engine.Yellow || next.Moving() {
			t.Errorf("line %d ends in %v", line, next.String())
		}
	}
	if len(ends) != faces {
		t.Errorf("six lines have %d ends", len(ends))
	}
}
