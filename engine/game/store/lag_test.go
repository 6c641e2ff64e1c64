package store_test

import (
	"testing"
	"testing/synctest"
	"time"

	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/internal/gametest"
)

// The clock is synctest's, so a slow machine cannot fail this.
func TestTheFileIsNeverMoreThanATenthOfASecondBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const stepsPerTenth = 10
		h := store.At(t.TempDir()).Create(started(t, 0))
		defer h.Close()
		for steps := 1; steps <= 60; steps++ {
			gametest.Advance(t, h.Game, 1)
			h.Save()
			time.Sleep(100 * time.Millisecond / stepsPerTenth)
			synctest.Wait()
			saved, err := game.ReadFile(h.Path())
			check(t, err)
			if behind := steps - len(saved.History()); behind > stepsPerTenth {
				t.Fatalf("after %d steps the file is %d behind", steps, behind)
			}
		}
	})
}
