package lessons

import (
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/lesson"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/host"
)

// cures has the ids of the lessons that teach against each kind of mistake, and not only the rule behind it.
var cures = map[review.Slip][]string{
	review.LeftInReach:    {"hopping", "shelter", "danger", "reach"},
	review.MissedCapture:  {"capture", "passing", "twenty"},
	review.RashCapture:    {"price"},
	review.DidNotEnter:    {"out"},
	review.BrokeBlockade:  {"offensive", "hold"},
	review.MissedBlockade: {"blockade", "offensive", "shelter"},
	review.MissedHome:     {"run"},
	review.GaveUpChase:    {"ambush", "chase"},
	review.WastedSteps:    {"spare"},
	review.WrongPawn:      {"which"},
}

// cureOf prefers a lesson of the game in which the mistake is made.
func cureOf(slip review.Slip, preset engine.Preset) place {
	for _, c := range []lesson.Course{lesson.For(preset), lesson.Habits, lesson.For(engine.Classic)} {
		if at := slices.IndexFunc(c.Lessons(), func(l lesson.Lesson) bool { return slices.Contains(cures[slip], l.ID) }); at >= 0 {
			return place{c, at}
		}
	}
	return place{course: lesson.Habits}
}

// Cure begins the lesson on a kind of mistake.
func Cure(h *host.Host, slip review.Slip, preset engine.Preset) {
	begin(h, progress{h}, cureOf(slip, preset))
}
