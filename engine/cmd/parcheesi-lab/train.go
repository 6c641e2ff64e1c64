package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"parcheesi/engine/internal/train"
	"parcheesi/engine/internal/valuenet"
	"parcheesi/engine/textfile"
)

var trainCommand = command{
	name: "train", arguments: "[NET ...]",
	summary: "train the computers' value nets by self-play",
	details: `
Trains each value net named, or all eight, on every core, and writes it as
NET.bin. A net is a rule set's, or one-die or two-dice for the house rules that
are far from any. With the default games and seed these are the built-in nets.
Copy them to engine/internal/valuenet/weights to build them in.
Each begins with random weights. Every 10,000 games the net so far is written,
and beside it NET.checkpoint. The same command goes on from there, and so does
one with more --games.

With --characters it learns instead how each character gets into place for its
habit, in games of the nets named, as they are built in, and writes
CHARACTER.bin. Those go to engine/internal/habit/foresight. Each takes about a
minute, with no checkpoint.`,
	prepare: func(flags *pflag.FlagSet) action {
		folder := flags.String("out", "nets", "write into `DIR`")
		games := flags.Int64("games", 0, "play `N` games for each net, in place of the number that made the built-in one")
		seed := flags.Uint64("seed", 1, "the `NUMBER` that the tables and the dice follow from")
		flags.Bool("from-nothing", false, "begin with random weights, as every net does")
		characters := flags.Bool("characters", false, "train the characters' foresight in place of the nets")
		return func(ctx context.Context, std streams, arguments []string) error {
			kinds, err := parseKinds(arguments)
			if err != nil {
				return err
			}
			if err := checkGames(*games); err != nil && flags.Changed("games") {
				return err
			}
			if err := os.MkdirAll(*folder, 0o777); err != nil {
				return err
			}
			if *characters {
				return trainCharacters(ctx, std, kinds, cmp.Or(*games, train.ForesightGames), *seed, *folder)
			}
			for _, kind := range kinds {
				plan := train.StandardPlan(kind)
				plan.Games, plan.Seed = cmp.Or(*games, plan.Games), *seed
				if err := trainNet(ctx, std, plan, *folder); err != nil {
					return err
				}
			}
			return nil
		}
	},
}

func parseKinds(names []string) ([]valuenet.Kind, error) {
	if len(names) == 0 {
		return valuenet.Kinds(), nil
	}
	kinds := make([]valuenet.Kind, len(names))
	for i, name := range names {
		kind, err := valuenet.ParseKind(name)
		if err != nil {
			return nil, usageError(err.Error())
		}
		kinds[i] = kind
	}
	return kinds, nil
}

func trainNet(ctx context.Context, std streams, plan train.Plan, folder string) error {
	checkpoint, net := filepath.Join(folder, plan.Kind.String()+".checkpoint"), filepath.Join(folder, plan.Kind.FileName())
	course, err := openCourse(plan, checkpoint)
	if err != nil {
		return err
	}
	bar := gamesBar(std.err, plan.Kind.String(), plan.Games)
	for {
		if err := course.RunLeg(ctx, func() { _ = bar.Set64(course.Played()) }); err != nil {
			return err
		}
		if err := writeEncoded(net, course.Net().MarshalBinary); err != nil {
			return err
		}
		if course.Played()%train.LegGames == 0 {
			if err := writeEncoded(checkpoint, course.Checkpoint); err != nil {
				return err
			}
		}
		if course.Done() {
			fmt.Fprintf(std.out, "%s: %d games\n", net, course.Played())
			return nil
		}
	}
}

func openCourse(plan train.Plan, checkpoint string) (*train.Course, error) {
	data, err := os.ReadFile(checkpoint)
	if errors.Is(err, fs.ErrNotExist) {
		return train.Start(plan), nil
	} else if err != nil {
		return nil, err
	}
	course, err := train.Resume(plan, data)
	if err != nil {
		return nil, fmt.Errorf("cannot go on from %s: %w; delete it to start again", checkpoint, err)
	}
	return course, nil
}

func writeEncoded(path string, encode func() ([]byte, error)) error {
	data, err := encode()
	if err != nil {
		return err
	}
	return textfile.Write(path, data)
}
