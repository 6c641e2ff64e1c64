package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/resources"
)

var replayCommand = command{
	name: "replay", arguments: "FILE",
	summary: "print a game in words, and the position it reached",
	details: `
Prints a record's game in words. The last line is the position after the last
roll that was played to its end. A damaged record is printed up to its last good
move, and then fails with the line and the cause. FILE may be - for standard input.`,
	prepare: func(flags *pflag.FlagSet) action {
		language := languageFlag(flags)
		return func(_ context.Context, std streams, arguments []string) error {
			g, err := readRecord(std, arguments)
			if damage, ok := errors.AsType[*game.Damage](err); ok {
				g = damage.Game
			}
			if g == nil {
				return err
			}
			return errors.Join(err, replay(std.out, g, language.Language))
		}
	},
}

func replay(w io.Writer, g *game.Game, language resources.Language) error {
	out := bufio.NewWriter(w)
	setup := g.Setup()
	narrator := narrate.For(language, setup.Rules, setup.Players)
	printHeading(out, g, narrator)
	for _, line := range narrator.Log(g.History()) {
		fmt.Fprintln(out, line.Text)
	}
	fmt.Fprintln(out, lastCompleted(g))
	return out.Flush()
}

func printHeading(w io.Writer, g *game.Game, narrator narrate.Narrator) {
	setup := g.Setup()
	rules := setup.Rules.String()
	if setup.RulesName != "" {
		rules = narrate.Printable(setup.RulesName) + " (" + rules + ")"
	}
	fmt.Fprintf(w, "%s, %s\n", rules, g.Created().Format(time.DateOnly))
	for seat := range setup.Seats.All() {
		player := setup.Players[seat]
		kind := ""
		if player.Computer {
			kind = " (" + narrate.Printable(strings.TrimSuffix(player.Level+":"+player.Character, ":")) + ")"
		}
		fmt.Fprintf(w, "%v: %s%s\n", seat, narrator.Name(seat), kind)
	}
	fmt.Fprintln(w)
}

// lastCompleted returns the position before the roll that is in hand, if one is.
func lastCompleted(g *game.Game) engine.Position {
	position, history := *g.Position(), g.History()
	for i := len(history) - 1; position.Moving(); i-- {
		position = history[i].Before
	}
	return position
}
