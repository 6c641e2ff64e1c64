package ai_test

import (
	"context"
	"fmt"
	"log"

	"parcheesi/engine"
	"parcheesi/engine/ai"
)

// Yellow rolls a three, and can capture Red's pawn or move another.
func ExampleChoose() {
	p, err := engine.ParsePosition("ludo YR Y 0 3=Y 15=Y 18=R")
	if err != nil {
		log.Fatal(err)
	}
	p, past, err := p.Roll(engine.Roll{3})
	if err != nil {
		log.Fatal(err)
	}
	const key = 1
	moves, err := ai.Choose(context.Background(), ai.Player{Level: ai.Medium}, p, past, key)
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range moves {
		p.PlayUnchecked(move)
	}
	fmt.Println(p.String())
	// Output: ludo YR Y 0 3=Y 18=Y
}

// Each player needs a one for their last pawn, and Yellow rolls first.
func ExampleEstimate() {
	p, err := engine.ParsePosition("classic YR Y 0 r7=YR goal=YYYRRR")
	if err != nil {
		log.Fatal(err)
	}
	forecast := ai.Estimate(p)
	fmt.Printf("%.3f against %.3f\n", forecast[engine.Yellow], forecast[engine.Red])
	// Output: 0.608 against 0.392
}

func ExampleLevel_Plus() {
	fmt.Println(ai.Easy.Plus(14), ai.Hard.Plus(-1), ai.Hard.Plus(25))
	// Output: medium+4 medium+9 expert
}
