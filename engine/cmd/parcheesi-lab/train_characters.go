package main

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"parcheesi/engine"
	"parcheesi/engine/internal/habit"
	"parcheesi/engine/internal/train"
	"parcheesi/engine/internal/valuenet"
)

// trainCharacters learns every foresight that the kinds of rules use, one on each core, and writes each as soon as it is done.
func trainCharacters(ctx context.Context, std streams, kinds []valuenet.Kind, games int64, seed uint64, folder string) error {
	var presets []engine.Preset
	for _, kind := range kinds {
		if !slices.Contains(presets, kind.Home()) {
			presets = append(presets, kind.Home())
		}
	}
	ids := habit.Foreseeing()
	bar := gamesBar(std.err, "characters", games*int64(len(presets)*len(ids)))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	var paths []string
	for _, preset := range presets {
		for _, id := range ids {
			plan, path := train.Plan{Kind: valuenet.Kind(preset), Games: games, Seed: seed}, filepath.Join(folder, habit.FileName(id, preset))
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
