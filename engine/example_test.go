package engine_test

import (
	"fmt"
	"log"

	"parcheesi/engine"
)

func Example() {
	p, err := engine.ParsePosition("extreme YR Y 0 6=Y 8=R")
	if err != nil {
		log.Fatal(err)
	}
	if p, _, err = p.Roll(engine.Roll{4}); err != nil {
		log.Fatal(err)
	}
	p, events, err := p.Play(p.Moves().At(0))
	if err != nil {
		log.Fatal(err)
	}
	for _, event := range events {
		if event.Kind == engine.Captured {
			fmt.Println(event.Seat, "captures", event.Other, "on", event.From)
		}
	}
	fmt.Println(p)
	// Output:
	// Y captures R on 8
	// extreme YR R 0 10=Y
}

func ExamplePlays_List() {
	p, err := engine.ParsePosition("ludo YR Y 0 3=Y")
	if err != nil {
		log.Fatal(err)
	}
	p.RollUnchecked(engine.Roll{6})
	var plays engine.Plays
	plays.List(&p, engine.PlayLimit)
	for i := range plays.Len() {
		fmt.Println(plays.End(i))
	}
	// Output:
	// ludo YR Y 1 9=Y
	// ludo YR Y 1 1=Y 3=Y
}

func ExampleRules_With() {
	rules, err := engine.Extreme.Rules().With("seats", "6")
	fmt.Println(rules, err)
	_, err = engine.Classic.Rules().With("mercy", "on")
	fmt.Println(err)
	// Output:
	// extreme+seats=6 <nil>
	// mercy=on needs capture to be passing
}
