package game_test

import (
	"bytes"
	"fmt"
	"log"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
)

// Two players always make the first legal move, and the record is read back.
func Example() {
	setup := game.Setup{Rules: engine.Ludo.Rules(), Seats: engine.SeatsOf(engine.Yellow, engine.Red)}
	setup.SetPlayer(engine.Yellow, game.Player{Name: "Ann"})
	setup.SetPlayer(engine.Red, game.Player{Name: "Bo"})
	g, err := game.New(setup, dice.SeedFrom("example"))
	for err == nil && g.Phase() != game.Over {
		if g.Phase() == game.Moving {
			_, err = g.Play(g.Position().Moves().At(0))
		} else {
			_, err = g.Roll()
		}
	}
	if err != nil {
		log.Fatal(err)
	}

	saved, err := game.Read(bytes.NewReader(g.Record()))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(saved.Seating()[saved.Turn()].Name, "won after", len(saved.History()), "steps")
	// Output: Bo won after 293 steps
}
