package turn

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
)

// rig is a controller's user without a window. The test's goroutine runs all that is handed to Do.
type rig struct {
	*Controller
	t      *testing.T
	queue  chan func()
	events []Event
	wishes Wishes
	saves  int
	// covered is what Covered reports, and slow keeps steps on show until the test says that they have been seen.
	covered, slow bool
}

var careful = game.Player{Computer: true, Level: "careful"}

func newRig(t *testing.T, g *game.Game, config Config) *rig {
	t.Helper()
	r := &rig{t: t, queue: make(chan func(), 64)}
	config.Do = func(run func()) { r.queue <- run }
	config.Save = func() { r.saves++ }
	config.Wishes = func() Wishes { return r.wishes }
	config.Covered = func() bool { return r.covered }
	config.OnEvent = func(event Event) {
		r.events = append(r.events, event)
		switch event.(type) {
		case Stepped, Grace:
			if !r.slow {
				config.Do(r.Shown)
			}
		}
	}
	r.Controller = New(g, config)
	t.Cleanup(r.Close)
	r.Advance()
	return r
}

// gameAt returns a game of people at a position, in which the seat to roll will throw these faces.
func gameAt(t *testing.T, position, faces string, changes ...func(*game.Setup)) *game.Game {
	t.Helper()
	start, err := engine.ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	setup := game.Setup{Start: &start}
	for _, change := range changes {
		change(&setup)
	}
	for i := 0; ; i++ {
		seed, thrown := dice.SeedFrom(fmt.Sprint(i)), ""
		for n := range faces {
			thrown += seed.Roll(start.Turn(), n, 1).String()
		}
		if thrown == faces {
			g, err := game.New(setup, seed)
			if err != nil {
				t.Fatal(err)
			}
			return g
		}
	}
}

func redIsAComputer(setup *game.Setup) { setup.SetPlayer(engine.Red, careful) }

func realDice(setup *game.Setup) { setup.TypedDice = true }

// rolled returns a rig at a position, once the first roll is made and shown.
func rolled(t *testing.T, position, faces string, changes ...func(*game.Setup)) *rig {
	t.Helper()
	r := newRig(t, gameAt(t, position, faces, changes...), Config{})
	r.Press()
	r.rest()
	return r
}

func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	for !done() {
		select {
		case run := <-r.queue:
			run()
		case <-time.After(time.Minute):
			r.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// rest runs the game until it waits for a person.
func (r *rig) rest() {
	r.t.Helper()
	r.until("a rest", func() bool { return r.Awaited() != Nothing })
}

// moveTwo chooses two steps of the first pawn.
func (r *rig) moveTwo() {
	r.t.Helper()
	r.Choose(engine.Move{Pawn: r.Game().Position().Owner().Pawn(0), Steps: 2})
}

func (r *rig) expect(awaited Await, position string) {
	r.t.Helper()
	if got := r.Game().Position().String(); got != position || r.Awaited() != awaited {
		r.t.Fatalf("%d is awaited at %s, want %d at %s", r.Awaited(), got, awaited, position)
	}
}

// told returns the events of one type so far.
func told[Kind Event](r *rig) (events []Kind) {
	for _, event := range r.events {
		if event, is := event.(Kind); is {
			events = append(events, event)
		}
	}
	return events
}

func awaitEvent[Kind Event](r *rig) Kind {
	r.t.Helper()
	r.until(fmt.Sprintf("%T", *new(Kind)), func() bool { return len(told[Kind](r)) > 0 })
	return told[Kind](r)[0]
}

// plays returns a game's rolls and moves, for comparing two games.
func plays(g *game.Game) string {
	var text strings.Builder
	for _, step := range g.History() {
		if step.Thrown() || step.Kind == game.Moved {
			fmt.Fprintln(&text, step.Seat, step.Roll, step.Move)
		}
	}
	return text.String()
}
