package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
)

// BenchmarkCommands runs each command on a short game, or as much work as that, and on ten times as much.
func BenchmarkCommands(b *testing.B) {
	const shortSteps = 100
	for _, times := range []int{1, 10} {
		g := gametest.Played(b, gametest.Seated(b, "extreme", "Ann", "", "", ""), "long", times*shortSteps)
		if len(g.History()) != times*shortSteps {
			b.Fatalf("the game ends after %d steps", len(g.History()))
		}
		dir := b.TempDir()
		record := filepath.Join(dir, "games", "one"+game.Extension)
		if err := os.Mkdir(filepath.Dir(record), 0o700); err != nil {
			b.Fatal(err)
		}
		if err := os.WriteFile(record, g.Record(), 0o600); err != nil {
			b.Fatal(err)
		}
		games := strconv.Itoa(4 * times)
		for _, c := range []struct {
			name, input string
			arguments   []string
		}{
			{"replay", "", []string{"replay", record}},
			{"verify", "", []string{"verify", record}},
			{"review", "", []string{"review", record}},
			{"household", "", []string{"household", dir}},
			{"pipe-plays", requests(g, "plays"), []string{"pipe"}},
			{"pipe-rank", requests(g, "rank"), []string{"pipe"}},
			{"pipe-choose", requests(g, "choose expert"), []string{"pipe"}},
			{"match", "", []string{"match", "--rules", "extreme", "--games", games, "hard", "careful", "careful", "careful"}},
			{"tour", "", []string{"tour", "--games", games, "--rated", games, "first-win"}},
			{"train", "", []string{"train", "--games", games + "0", "extreme", "--out"}},
		} {
			b.Run(fmt.Sprintf("%s/%dx", c.name, times), func(b *testing.B) {
				for b.Loop() {
					arguments := c.arguments
					if c.name == "train" { // a folder with no checkpoint to go on from
						arguments = append(arguments, b.TempDir())
					}
					var errs strings.Builder
					if code := run(b.Context(), streams{strings.NewReader(c.input), io.Discard, &errs}, arguments); code != 0 {
						b.Fatal(errs.String())
					}
				}
			})
		}
	}
}

// requests asks the pipe about every roll of a game.
func requests(g *game.Game, request string) string {
	var lines strings.Builder
	for _, step := range g.History() {
		if step.Kind == game.Rolled {
			fmt.Fprintln(&lines, request, step.Roll, step.Before.String())
		}
	}
	return lines.String()
}
