package lessons

import (
	"slices"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/lesson"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/words"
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
		Cure(r.Host, review.LeftInReach, preset)
		if !r.Shows(want) {
			t.Errorf("%v shows %q", preset, r.Texts())
		}
	}
}

// tempts reports whether a wrong answer to a step of one roll is, beside the right one, a mistake of some kind.
func tempts(t *testing.T, step lesson.Step, slip review.Slip) bool {
	position := engine.Situation{Start: step.Start.Position, Roll: step.Rolls[0].Roll}.Position()
	ranking, err := review.Rank(t.Context(), position)
	wanted := func(play review.Option) bool { return slices.Contains(step.Want, lesson.Places(&play.End)) }
	right := slices.IndexFunc(ranking.Options, wanted)
	return err == nil && right >= 0 && slices.ContainsFunc(ranking.Options, func(play review.Option) bool {
		verdict := review.Verdict{Best: ranking.Options[right], Chosen: play}
		return !wanted(play) && verdict.SlipIn(position, review.Compare(position, verdict.Best, play)) == slip
	})
}

func TestAHabitsLessonHasThatMistakeAsAWrongAnswer(t *testing.T) {
	// In the lessons on the other kinds a wrong answer is also a graver mistake, which the coach names instead.
	for _, slip := range []review.Slip{review.LeftInReach, review.MissedCapture, review.RashCapture, review.DidNotEnter, review.BrokeBlockade, review.MissedHome} {
		for _, preset := range engine.AllPresets() {
			at := cureOf(slip, preset)
			if !slices.ContainsFunc(at.lesson().Steps, func(step lesson.Step) bool { return tempts(t, step, slip) }) {
				t.Errorf("%v in %v leads to %s", slip, preset, at.course.Key(at.index))
			}
		}
	}
}

func TestNoLessonOnTheSpanishBoardSpeaksOfStars(t *testing.T) {
	w := words.In("en")
	for _, each := range slices.Concat(lesson.For(engine.Parchis).Lessons(), lesson.Partners.Lessons()) {
		for _, step := range each.Steps {
			if text := w.T("lessons.step." + step.ID + ".why"); strings.Contains(text, "starred") || strings.Contains(text, " star ") {
				t.Errorf("%s says %q", step.ID, text)
			}
		}
	}
}
