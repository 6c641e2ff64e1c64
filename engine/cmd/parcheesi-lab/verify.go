package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"parcheesi/engine/game"
)

var verifyCommand = command{
	name: "verify", arguments: "FILE",
	summary: "recompute every roll of a record from its seed",
	details: `
Recomputes every roll of a record from its seed, and checks every move against
the rules. A changed roll fails with its line. Compare the fingerprint with the
one that the window showed during the game, or give that as --fingerprint.
Real dice that were typed in cannot be recomputed, and the answer says so.`,
	prepare: func(flags *pflag.FlagSet) action {
		fingerprint := flags.String("fingerprint", "", "fail unless the seed's fingerprint begins with these `DIGITS`")
		return func(_ context.Context, std streams, arguments []string) error {
			g, err := readRecord(std, arguments)
			if err != nil {
				return err
			}
			return verify(std.out, g, strings.ToLower(strings.Join(strings.Fields(*fingerprint), "")))
		}
	},
}

// verify only has to report: reading the record has checked each roll.
func verify(w io.Writer, g *game.Game, fingerprint string) error {
	rolls := 0
	for _, step := range g.History() {
		if step.Thrown() {
			rolls++
		}
	}
	seed, setup := g.Seed(), g.Setup()
	switch {
	case setup.TypedDice && fingerprint != "":
		return errors.New("the dice were typed in, so no fingerprint vouches for them")
	case setup.TypedDice:
		_, err := fmt.Fprintf(w, "Real dice, typed in: no roll can be recomputed. Every move is legal.\nrolls        %d\n%s", rolls, endingOf(g))
		return err
	case !strings.HasPrefix(seed.Fingerprint(), fingerprint):
		return fmt.Errorf("the seed's fingerprint is %s, not the one given", seed.Fingerprint())
	}
	text := fmt.Sprintf("Every roll follows from the seed. Every move is legal.\nrolls        %d\nfingerprint  %s\n", rolls, seed.Fingerprint())
	if setup.FirstRoll[0] != 0 {
		text += fmt.Sprintf("given        %v, as part of the start position\n", setup.FirstRoll)
	}
	text += endingOf(g)
	if g.Phase() == game.Over {
		text += fmt.Sprintf("seed         %v\n", seed)
	}
	_, err := io.WriteString(w, text)
	return err
}

// endingOf tells of a call of the last round, and who has won since.
func endingOf(g *game.Game) (text string) {
	for _, step := range g.History() {
		if step.Kind == game.LastRoundCalled {
			text = fmt.Sprintf("last round   %d\n", step.Round)
		}
	}
	if winners := g.Position().Winners(); text != "" && winners != 0 {
		text += fmt.Sprintf("won by       %v\n", winners)
	}
	return text
}
