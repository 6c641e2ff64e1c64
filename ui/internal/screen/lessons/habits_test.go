package lessons

import (
	"slices"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/uitest/hosttest"
)

func TestEveryKindOfMistakeHasALessonInEveryGame(t *testing.T) {
	for slip := review.WrongPawn; slip == review.WrongPawn || slip.String() != review.WrongPawn.String(); slip++ {
		for _, preset := range engine.AllPresets() {
			if at := cureOf(slip, preset); !slices.Contains(cures[slip], at.lesson().ID) {
				t.Errorf("%v in %v leads to %s", slip, preset, at.course.Key(at.index))
			}
		}
	}
}

func TestAHabitsLessonIsOfThePlayersOwnGameIfItHasOne(t *testing.T) {
	r := hosttest.New(t)
	for preset, want := range map[engine.Preset]string{engine.Extreme: "Bench hopping", engine.Classic: "Look behind you"} {
		if Cure(r.Host, review.LeftInReach, preset); !r.Shows(want) {
			t.Errorf("%v shows %q", preset, r.Texts())
		}
	}
}
