package review

import (
	"context"
	"slices"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/internal/digest"
)

// Result is what one game adds to the statistics.
type Result struct {
	Path    string
	ID      game.ID
	Created time.Time
	Rules   RuleSet
	// Typed is set for real dice, and FromMiddle for a game from a set position.
	Typed, FromMiddle bool
	// Winners is empty until the game is won.
	Winners engine.SeatSet
	Rolls   int
	Seats   []SeatResult
	// Judged is set once [Rate] has filled in the people's play.
	Judged bool
}

// Counts reports whether the game was played from its opening roll to a win.
func (r *Result) Counts() bool { return r.Winners != 0 && !r.FromMiddle }

func (r *Result) hasPlayToJudge() bool {
	return r.Counts() && slices.ContainsFunc(r.Seats, func(s SeatResult) bool { return !s.Player.Computer })
}

// SeatResult is one seat's part in a game.
type SeatResult struct {
	Seat engine.Seat
	// Side is the seat and any partner.
	Side engine.SeatSet
	// Player is who made most of the seat's rolls.
	Player game.Player
	// Captures were made, and Captured suffered.
	Captures, Captured int
	Dice               Dice
	// Aided is set if the coach or a helping hand pointed anything out. Such play is not rated.
	Aided bool
	// Play is nil for a computer, and until the game is judged.
	Play *Play
}

// Results returns one result for each game of a folder, the oldest first, and the
// number of damaged records left out. Practice games are left out too. Of copies
// of a game, the first to have been won stands, or else the longest.
//
// It reads only the records that its cache lacks, and does no searching: people's
// play is there for the games that [Rate] has done. Progress is as in [Game].
func Results(ctx context.Context, folder *store.Folder, progress func(done, total int)) (results []Result, damaged int, err error) {
	results, files, damaged, err := countedGames(ctx, folder, progress)
	if err != nil {
		return nil, 0, err
	}
	judgements(folder).Scan(files, func(i int, plays []Play) {
		result := &results[i]
		result.Judged = true
		for at := range plays {
			if !result.Seats[at].Player.Computer {
				result.Seats[at].Play = &plays[at]
			}
		}
	})
	return results, damaged, nil
}

// Rate judges the people's play in the games that still lack it, the newest
// first, on every core. What is done when the context ends is kept. Call
// [Results] or [Gather] again afterwards.
func Rate(ctx context.Context, folder *store.Folder, progress func(done, total int)) error {
	results, all, _, err := countedGames(ctx, folder, nil)
	if err != nil {
		return err
	}
	var files []digest.File
	for i := range slices.Backward(results) {
		if results[i].hasPlayToJudge() {
			files = append(files, all[i])
		}
	}
	_, err = judgements(folder).Values(ctx, files, func(file digest.File) ([]Play, bool) { return judgeFile(ctx, file) }, progress)
	return err
}

// countedGames returns the results without the people's play, and the file of each.
func countedGames(ctx context.Context, folder *store.Folder, progress func(done, total int)) (results []Result, files []digest.File, damaged int, err error) {
	records, err := digest.Records(folder.Dir())
	if err != nil {
		return nil, nil, 0, err
	}
	all, err := tallies(folder).Values(ctx, records, tallyFile, progress)
	if err != nil {
		return nil, nil, 0, err
	}
	var standing []int
	places := map[game.ID]int{}
	for i := range slices.Backward(all) {
		t := &all[i]
		switch at, seen := places[t.ID]; {
		case t.Damaged:
			damaged++
		case t.Practice:
		case !seen:
			places[t.ID] = len(standing)
			standing = append(standing, i)
		case all[standing[at]].Winners == 0 && (t.Winners != 0 || t.Steps > all[standing[at]].Steps):
			standing[at] = i
		}
	}
	slices.SortStableFunc(standing, func(a, b int) int { return all[a].Created.Compare(all[b].Created) })
	results, files = make([]Result, len(standing)), make([]digest.File, len(standing))
	for at, i := range standing {
		results[at], files[at] = all[i].Result, records[i]
		results[at].Path = records[i].Path
	}
	return results, files, damaged, nil
}
