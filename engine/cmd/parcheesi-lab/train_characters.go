package main

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"

	"parcheesi/engine"
	"parcheesi/engine/internal/habit"
	"parcheesi/engine/internal/train"
)

// trainCharacters learns every foresight of the presets, one on each core, and writes each as soon as it is done.
func trainCharacters(ctx context.Context, std streams, presets []engine.Preset, games int64, seed uint64, folder string) error {
	ids := habit.Foreseeing()
	bar := gamesBar(std.err, "characters", games*int64(len(presets)*len(ids)))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	var paths []string
	for _, preset := range presets {
		for _, id := range ids {
			plan, path := train.Plan{Preset: preset, Games: games, Seed: seed}, filepath.Join(folder, habit.FileName(id, preset))
			paths = append(paths, path)
			group.Go(func() error {
				foresight, err := train.Foresight(ctx, plan, habit.Named[id], func() { _ = bar.Add(1) })
				if err != nil {
					return err
				}
				return writeEncoded(path, foresight.MarshalBinary)
			})
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, path := range paths {
		fmt.Fprintf(std.out, "%s: %d games\n", path, games)
	}
	return nil
}
