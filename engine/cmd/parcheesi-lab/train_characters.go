package main

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"

	"parcheesi/engine/internal/habit"
	"parcheesi/engine/internal/train"
	"parcheesi/engine/internal/valuenet"
)

// trainCharacters learns each character's foresight in games of those kinds, one on each core, and writes each as soon as it is done.
func trainCharacters(ctx context.Context, std streams, kinds []valuenet.Kind, games int64, seed uint64, folder string) error {
	ids := habit.Foreseeing()
	bar := gamesBar(std.err, "characters", games*int64(len(ids)))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, id := range ids {
		group.Go(func() error {
			foresight, err := train.Foresight(ctx, kinds, games, seed, habit.Named[id], func() { _ = bar.Add(1) })
			if err != nil {
				return err
			}
			return writeEncoded(filepath.Join(folder, habit.FileName(id)), foresight.MarshalBinary)
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, id := range ids {
		fmt.Fprintf(std.out, "%s: %d games\n", filepath.Join(folder, habit.FileName(id)), games)
	}
	return nil
}
