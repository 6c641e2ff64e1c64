package library_test

import (
	"context"
	"fmt"
	"log"

	"parcheesi/engine/library"
)

// A backup is read without being changed.
func ExampleInspect() {
	folder, err := library.Inspect(context.Background(), "testdata/second-release")
	if err != nil {
		log.Fatal(err)
	}
	for _, career := range folder.Ledger.Careers {
		player, _ := folder.People.Get(career.Person)
		fmt.Println(career.Place, player.Name, "won", career.Wins, "of", career.Games)
	}
	fmt.Println("continue", folder.Unfinished(1)[0].ID)
	// Output:
	// 1 Grandpa Joe won 1 of 4
	// 2 Zoë won 0 of 4
	// 2 Mum won 0 of 4
	// continue d50a10288f16ef3a
}
