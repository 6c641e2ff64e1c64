package lessons

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/lesson"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/board"
)

// rig is Learn to play under test, worked as a learner would.
type rig struct {
	*hosttest.Rig
	t *testing.T
}

func newRig(t *testing.T, preset engine.Preset, wishes ...func(*settings.Settings)) *rig {
	wishes = append(wishes, func(s *settings.Settings) { s.NewGame.Rules = preset.String() })
	r := &rig{Rig: hosttest.New(t, wishes...), t: t}
	r.Show(New(r.Host))
	return r
}

func (r *rig) session() *session { return r.Screen().(classroom).session }

func (r *rig) open(title string) {
	r.t.Helper()
	r.Tap(title)
	r.rest()
}

// rest lets the table run until it is the learner's turn to act.
func (r *rig) rest() {
	r.t.Helper()
	r.Await("the learner's turn", func() bool {
		s := r.session()
		ready := s.verdict != lesson.Playing || s.game.Turn() == lesson.Learner && s.step().Judge(s.game) == lesson.Playing
		for range 12 {
			r.Advance(time.Second)
		}
		return ready
	})
}

func (r *rig) press(keys ...fyne.KeyName) {
	r.t.Helper()
	for _, key := range keys {
		r.Press(key)
		r.rest()
	}
}

// move clicks the learner's pawn on a square, and then its nearest destination if it has several.
func (r *rig) move(from engine.Square) {
	r.t.Helper()
	b := hosttest.Find[*board.Board](r.Rig)[0]
	click := func(at fyne.Position) {
		test.TapCanvas(r.Window.Canvas(), r.App.Driver().AbsolutePositionForObject(b).Add(at))
		r.Drain()
	}
	own, steps := r.session().game.Position().On(from)&lesson.Learner.Pawns(), len(r.session().game.History())
	click(b.PawnPoint(slices.Collect(own.All())[0]))
	if len(r.session().game.History()) == steps {
		click(b.OfferPoint(0))
	}
	r.rest()
}

// solve plays the step rightly. The moves go to the game itself, and the rolls through the table.
func (r *rig) solve() {
	r.t.Helper()
	for s := r.session(); s.verdict == lesson.Playing; r.rest() {
		if s.game.Phase() == game.Rolling {
			r.Press(fyne.KeySpace)
			continue
		}
		moves := rightMoves(s.step(), *s.game.Position(), s.step().Rolls[rollsIn(s.game):])
		if len(moves) == 0 {
			r.t.Fatalf("%s has no right move at %s", s.step().ID, s.game.Position())
		}
		for _, move := range moves {
			if _, err := s.game.Play(move); err != nil {
				r.t.Fatal(err)
			}
		}
		s.table.SetGame(s.game)
	}
}

func rollsIn(g *game.Game) (rolls int) {
	for _, step := range g.History() {
		if step.Kind == game.Rolled {
			rolls++
		}
	}
	return rolls
}

// rightMoves returns a play from which the learner's remaining rolls can end as the step wants, or nil.
func rightMoves(step *lesson.Step, p engine.Position, rolls []lesson.Roll) []engine.Move {
	var plays engine.Plays
	plays.List(&p, engine.PlayLimit)
	for i := range plays.Len() {
		end := *plays.End(i)
		right := slices.Contains(step.Want, lesson.Places(&end))
		if len(rolls) > 0 {
			end.RollUnchecked(rolls[0].Roll)
			right = rightMoves(step, end, rolls[1:]) != nil
		}
		if right {
			return append([]engine.Move{}, plays.Moves(i)...)
		}
	}
	return nil
}

func (r *rig) expect(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !r.Shows(text) && r.Control(text) == nil {
			r.t.Fatalf("the screen does not show %q, only %q", text, r.Texts())
		}
	}
}

func (r *rig) expectBoard(places string) {
	r.t.Helper()
	if got := lesson.Places(r.session().game.Position()); got != places {
		r.t.Fatalf("the board is %q, want %q", got, places)
	}
}
