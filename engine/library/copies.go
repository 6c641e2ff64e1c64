package library

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"parcheesi/engine/game"
)

// fileName returns the n-th name for a game's file, counted from 1.
func fileName(id game.ID, created time.Time, n int) string {
	name := created.Format(time.DateOnly) + "-" + string(id)
	if n > 1 {
		name += fmt.Sprintf("-%d", n)
	}
	return name + game.Extension
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// precedence puts first the copy of a game that stands for it. It goes by
// contents and names alone, so every copy of the folder gives the same answer.
// A sound copy comes before a damaged one, and one that is won before one that
// is not. Of two with different winners the game's own file stands, so that no
// copy played again can take a win away. Otherwise the one played last does.
func precedence(a, b *Record) int {
	ownFile := func(r *Record) bool { return filepath.Base(r.Path) == fileName(r.ID, r.Created, 1) }
	byName := cmp.Or(trueFirst(ownFile(a), ownFile(b)), len(a.Path)-len(b.Path), strings.Compare(a.Path, b.Path))
	order := cmp.Or(trueFirst(!a.Damaged, !b.Damaged), trueFirst(a.Counts(), b.Counts()), trueFirst(a.Winners != 0, b.Winners != 0))
	if a.Winners != 0 {
		return cmp.Or(order, trueFirst(a.Finished, b.Finished), byName)
	}
	return cmp.Or(order, b.Played.Compare(a.Played), b.Steps-a.Steps, byName)
}

// oneOfEach returns the record that stands for each game, and each file that holds none, the last played first.
func oneOfEach(files []*entry) []*Record {
	records, places := make([]*Record, 0, len(files)), make(map[game.ID]int, len(files))
	for _, file := range files {
		switch at, seen := places[file.ID]; {
		case !seen || file.ID == "":
			places[file.ID], records = len(records), append(records, &file.Record)
		case precedence(&file.Record, records[at]) < 0:
			records[at] = &file.Record
		}
	}
	slices.SortFunc(records, func(a, b *Record) int {
		return cmp.Or(b.Played.Compare(a.Played), b.Created.Compare(a.Created), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Path, b.Path))
	})
	return records
}
