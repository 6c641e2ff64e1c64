package lessons

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/lesson"
	"parcheesi/resources"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

func TestEveryLessonLeadsToTheNextAndTheLastToARealGame(t *testing.T) {
	for _, c := range lesson.All() {
		t.Run(string(c), func(t *testing.T) {
			r := newRig(t, engine.Classic)
			tab := r.Screen().(*list).nameOf(c)
			r.Tap(tab)
			r.Settings.Update(func(s *settings.Settings) { s.NewGame.Rules = "our house" })
			r.open(place{course: c}.title(r.Words()))
			for i, lesson := range c.Lessons() {
				for j, step := range lesson.Steps {
					if i+j > 0 {
						r.press(fyne.KeyReturn)
					}
					r.expect(r.session().words().T("lessons.step." + step.ID + ".do"))
					r.solve()
					r.expect(r.session().words().T("lessons.step." + step.ID + ".right"))
				}
			}
			r.expect("You are ready to play!")
			r.Tap("Play a real game")
			rules, teams := string(c), settings.NoTeams
			switch c {
			case lesson.Partners:
				rules, teams = "our house", settings.Friends
			case lesson.Habits:
				rules = "our house"
			}
			if got := r.Settings.Get().NewGame; r.Went().Page != host.NewGame || got.Rules != rules || got.Teams != teams {
				t.Errorf("it led to %v with %+v", r.Routes, got)
			}
			r.Show(New(r.Host))
			r.Tap(tab)
			r.expect(fmt.Sprintf("%d of %[1]d done", len(c.Lessons())))
		})
	}
}

func TestAWrongMoveIsPunishedExplainedAndTriedAgainByClicks(t *testing.T) {
	r := newRig(t, engine.Extreme)
	r.open("The ambush")
	r.Tap("Roll")
	r.rest()
	r.move(5)
	r.expectBoard("8=R 40=Y")
	r.expect("Not quite", "became the prey")

	r.open("Try again")
	r.expectBoard("4=R 5=Y 40=Y")
	r.open("Roll")
	r.move(40)
	r.expect("Well played!")
	r.open("Continue")
	r.open("Roll")
	r.move(5)
	r.expect("Lesson done!")
	r.open("Next lesson")
	r.expect("The offensive blockade", "Lesson 9 of 11")
}

func TestALessonIsPickedPlayedAndLeftByKeyboardAlone(t *testing.T) {
	r := newRig(t, engine.Parchis)
	r.Press(fyne.KeyRight, fyne.KeyRight)
	r.press(fyne.KeyReturn, fyne.KeySpace, fyne.KeyReturn)
	r.expect("Seguros", "Not quite")
	r.press(fyne.KeyReturn, fyne.KeySpace, fyne.KeyRight, fyne.KeyReturn)
	r.expect("Well played!")
	r.press(fyne.KeyBackspace)
	r.expectBoard("7=R 9=Y 27=Y")
	r.Press(fyne.KeyEscape)
	if focused := r.Focused(); focused != "Seguros" {
		t.Errorf("back in the list, the focus is on %q", focused)
	}
	r.Press(fyne.KeyEscape)
	if r.Went().Page != host.Start {
		t.Error("Escape did not leave the list")
	}
}

func TestAGameThatAnOpponentWinsEndsInTheLessonAndNotInAVictorySheet(t *testing.T) {
	r := newRig(t, engine.Extreme)
	r.open("Levelling the field")
	r.open("Roll")
	r.move(41)
	r.expect("Blue rolled a six and won", "Try again")
}

func TestALessonWaitsForTheLearnerWhateverTheSettings(t *testing.T) {
	r := newRig(t, engine.Extreme, func(s *settings.Settings) {
		s.AutoRoll, s.AutoForcedMoves, s.ExplicitEndTurn, s.Speed = true, true, true, settings.Instant
	})
	r.open("Getting started")
	r.open("Roll")
	r.expectBoard("")
	r.press(fyne.KeyReturn)
	r.expect("That is how it goes")
	if games := r.Library.Settle(t.Context()).Records; len(games) > 0 {
		t.Errorf("the lesson left the games %v", games)
	}
}

func TestAStepStartedAgainInMidMoveIsNotJudged(t *testing.T) {
	r := newRig(t, engine.Extreme)
	r.open("The ambush")
	r.open("Roll")
	r.Press(fyne.KeyReturn)
	r.press(fyne.KeyBackspace)
	r.expectBoard("4=R 5=Y 40=Y")
	r.expect("Lie in wait", "Roll")
}

func TestARingDoesNotStayBehindAPawnThatHasLeft(t *testing.T) {
	r := newRig(t, engine.Classic)
	r.open("The exact count")
	r.open("Roll")
	s := r.session()
	if rings := s.Causes(s.game); len(rings) != 1 || rings[0].Square != engine.RampSquare(5) {
		t.Fatalf("the rings are %v, want the pawn on the ramp", rings)
	}
	r.move(engine.RampSquare(5))
	if rings := s.Causes(s.game); len(rings) > 0 {
		t.Errorf("%v is still ringed", rings)
	}
}

func TestADoubleClickOnContinueDoesNotLeaveTheLesson(t *testing.T) {
	r := newRig(t, engine.Extreme)
	r.open("Getting started")
	r.solve()
	r.Tap("Continue")
	r.Tap("Lessons")
	r.expect("Move the twelve")
	r.rest()
	r.Tap("Lessons")
	r.expect("0 of 11 done")
}

func TestAChangeOfLanguageKeepsTheLearnersPlace(t *testing.T) {
	r := newRig(t, engine.Extreme)
	r.open("Getting started")
	r.solve()
	r.Settings.Update(func(s *settings.Settings) { s.Language = "es" })
	r.expect("Ya estás en el banco de salida", "Seguir")
}

func TestEveryPanelFitsWithTheLargestText(t *testing.T) {
	// The smallest window less its menu bar, and a tall one whose panel is narrow.
	for _, window := range []fyne.Size{fyne.NewSize(900, 520), fyne.NewSize(1024, 728)} {
		for _, language := range resources.Languages() {
			r := newRig(t, engine.Classic, func(s *settings.Settings) { s.Language, s.TextSize = string(language), settings.LargestText })
			r.Resize(window.Width, window.Height)
			begin(r.Host, progress{r.Host}, place{course: "classic"})
			eachPanel(r.session(), func(name string) {
				if fault := r.misfit(); fault != "" {
					t.Errorf("%s in %s at %v: %s", name, language, window, fault)
				}
			})
		}
	}
}

func TestEveryListFitsWithTheLargestText(t *testing.T) {
	r := newRig(t, engine.Classic, hosttest.Cramped)
	r.Shrink()
	for _, c := range lesson.All() {
		r.Tap(r.Screen().(*list).nameOf(c))
		r.CheckFit()
	}
}

func eachPanel(s *session, check func(name string)) {
	for _, c := range lesson.All() {
		for i, each := range c.Lessons() {
			for j, step := range each.Steps {
				for _, verdict := range []lesson.Verdict{lesson.Playing, lesson.Right, lesson.Wrong} {
					if verdict == lesson.Wrong && !s.words().Has("lessons.step."+step.ID+".wrong") {
						continue
					}
					s.at, s.stepIndex, s.verdict = place{c, i}, j, verdict
					s.panel.Rebuild()
					check(fmt.Sprint(step.ID, " under verdict ", verdict))
				}
			}
		}
	}
}

// misfit tells what of the panel is cut short or reaches out of it.
func (r *rig) misfit() string {
	panel, placeOf := r.session().panel, r.App.Driver().AbsolutePositionForObject
	for _, button := range hosttest.Find[*kit.Button](r.Rig) {
		if button.Size().Width < button.NaturalWidth() {
			return "no room for the label " + button.Name()
		}
	}
	if back := r.Control(r.Words().T("lessons.button.list")); placeOf(back).Y+back.Size().Height > placeOf(panel).Y+panel.Size().Height {
		return "the buttons are pushed out"
	}
	for _, text := range hosttest.Find[*kit.Text](r.Rig) {
		if text.Elided() {
			return "no room for " + text.String()
		}
	}
	return ""
}

func TestEveryLessonHasATitleAndALineAboutIt(t *testing.T) {
	for _, c := range lesson.All() {
		for _, each := range c.Lessons() {
			if w, id := words.In("en"), "lessons.lesson."+each.ID; !w.Has(id+".title") || !w.Has(id+".about") {
				t.Errorf("%s lacks words", id)
			}
		}
	}
}

func TestProgressThatCannotBeSavedIsReportedAndTheLessonGoesOn(t *testing.T) {
	r := newRig(t, engine.Parchis)
	if err := os.MkdirAll(filepath.Join(r.DataDir, lesson.File.Name), 0o700); err != nil {
		t.Fatal(err)
	}
	r.open("Getting started")
	r.press(fyne.KeySpace, fyne.KeyReturn, fyne.KeyReturn, fyne.KeySpace)
	r.Press(fyne.KeyReturn)
	r.Await("the notice", func() bool {
		r.Advance(time.Second / 10)
		return r.Shows("lessons.toml cannot be saved")
	})
	r.expect("Lesson done!", "Next lesson")
}

func TestEachTaskAndWhatCameOfItIsSpoken(t *testing.T) {
	r := newRig(t, engine.Ludo, func(s *settings.Settings) { s.Speech = true })
	hear := func(want string) {
		t.Helper()
		if heard := r.Hear(); !strings.Contains(heard, want) {
			t.Errorf("heard %q, want %q in it", heard, want)
		}
	}
	r.open("The exact count")
	hear("Bring the ringed token Home.")
	r.solve()
	hear("The 3 was exact, and the next roll would be yours too. Press Enter: Continue.")
	r.press(fyne.KeyReturn)
	hear("You need a 3.")
}
