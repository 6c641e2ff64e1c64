package table

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/theatre"
)

var karma = game.Player{Computer: true, Level: "careful", Character: string(cast.Elephant)}

// againstKarma returns a person at Yellow, whose next rolls will be these, and the elephant at Red.
func againstKarma(t *testing.T, rolls, position string) *rig {
	t.Helper()
	setup := setupAt(t, position)
	setup.Players = game.Seating{engine.Red: karma}
	r := newRig(t, setup, seedFor(t, engine.Yellow, rolls))
	r.Tap("Roll")
	r.rest()
	return r
}

func (r *rig) awaitRedsFace(mood cast.Mood) {
	r.t.Helper()
	const seat = engine.Red
	for waited := time.Duration(0); r.board().Faces()[seat].Mood != mood; waited += 50 * ms {
		r.Advance(50 * ms)
		if waited > 2*theatre.ReactionLength {
			r.t.Fatalf("%v shows %+v, want mood %d", seat, r.board().Faces()[seat], mood)
		}
	}
	if got := r.card(seat); got.face != r.board().Faces()[seat] || got.name != "Karma" {
		r.t.Errorf("the list shows %+v", got)
	}
}

func TestACapturedAnimalHowlsAndCalmsDown(t *testing.T) {
	r := againstKarma(t, "4", "extreme YR Y 0 6=Y 7=R 45=R")
	r.Press(fyne.KeyReturn)
	r.awaitRedsFace(cast.Howling)
	r.awaitRedsFace(cast.Calm)
}

func TestAnAnimalWorriesOverTheLastPawnAndHowlsAtTheEnd(t *testing.T) {
	r := againstKarma(t, "1", "extreme YR Y 0 r7=Y goal=YYY")
	r.awaitRedsFace(cast.Worried)
	r.Press(fyne.KeyReturn)
	r.awaitRedsFace(cast.Howling)
}

func TestAnAnimalRemembersAPersonFromTheRecords(t *testing.T) {
	setup := game.Setup{Rules: engine.Classic.Rules(), Seats: engine.SeatsOf(engine.Yellow, engine.Red)}
	setup.Players = game.Seating{engine.Yellow: {Name: "Ann"}, engine.Red: karma}
	r := newRig(t, setup, dice.SeedFrom("first"))
	greeting := func() string {
		r.Await("a greeting", func() bool {
			r.Advance(20 * ms)
			return r.board().Saying(engine.Red) != ""
		})
		return r.board().Saying(engine.Red)
	}
	if got := greeting(); !strings.HasPrefix(got, "Hello, Ann.") {
		t.Errorf("a stranger is greeted with %q", got)
	}

	past, err := game.New(setup, dice.SeedFrom("past"))
	for err == nil && past.Phase() != game.Over {
		if past.Phase() == game.Moving {
			_, err = past.Play(past.Position().Moves().At(0))
		} else {
			_, err = past.Roll()
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	r.Keep(past)
	r.table.finale.playAgain()
	want := "You lead 1 to 0, Ann."
	if past.Position().Winners().Has(engine.Red) {
		want = "1 to 0, dear."
	}
	if got := greeting(); !strings.HasPrefix(got, want) {
		t.Errorf("an old rival is greeted with %q, want %q", got, want)
	}
}

func TestAPersonsFaceShowsMoodsToo(t *testing.T) {
	r := after(t, "4", "extreme YR Y 0 6=Y 7=R 45=R")
	r.Press(fyne.KeyReturn)
	r.rest()
	if face := r.board().Faces()[engine.Red]; face.Animal == cast.Nobody || face.Mood != cast.Howling {
		t.Errorf("a captured person is shown as %+v", face)
	}
}
