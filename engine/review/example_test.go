package review_test

import (
	"context"
	"fmt"
	"log"

	"parcheesi/engine"
	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/resources"
)

// An analysis board asks what each roll is worth, ranks the plays of one, and looks deeper.
func Example() {
	ctx := context.Background()
	p, err := engine.ParsePosition("ludo YR Y 0 10=Y 20=Y 24=R goal=YYRRR")
	if err != nil {
		log.Fatal(err)
	}
	n := narrate.Unnamed(resources.English, p.Rules())

	rolls := review.Rolls(p)
	luckiest := rolls[0]
	for _, value := range rolls {
		if value.Luck[p.Turn()] > luckiest.Luck[p.Turn()] {
			luckiest = value
		}
	}
	fmt.Println("The best roll is", luckiest.Roll)

	p.RollUnchecked(luckiest.Roll)
	ranking, err := review.Rank(ctx, p)
	if err != nil {
		log.Fatal(err)
	}
	for _, option := range ranking.Options {
		fmt.Println(n.Play(p, option.Moves))
	}
	fmt.Println(ranking.Reason(0).Text(n))

	for look := range ranking.Deeper(ctx) {
		if look.Options[0].Chance-look.Options[1].Chance > look.Margins[1] {
			fmt.Printf("That is clear after %d of %d trials\n", look.Trials, look.Total)
			break
		}
	}
	// Output:
	// The best roll is 4
	// from 20 to 24
	// from 10 to 14
	// Captures, and sets the opponents back 50 squares
	// That is clear after 12 of 1200 trials
}
