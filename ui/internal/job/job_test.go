package job_test

import (
	"context"
	"slices"
	"testing"

	"parcheesi/ui/internal/job"
)

func TestAJobTellsEachHundredthOnceAndThenItsResult(t *testing.T) {
	queue := make(chan func(), 1000)
	var j *job.Job
	var shares []float32
	var result string
	j = job.Start(func(run func()) { queue <- run }, job.Task[string]{
		Work: func(_ context.Context, progress job.Progress) (string, error) {
			for done := range 501 {
				progress(done, 500)
			}
			return "done", nil
		},
		Advanced: func() { shares = append(shares, j.Share()) },
		Finished: func(got string, _ error) { result = got },
	})
	for j.Running() {
		(<-queue)()
	}
	if len(shares) != 100 || !slices.IsSorted(shares) || shares[99] != 1 || result != "done" {
		t.Errorf("got %q after the shares %v", result, shares)
	}
}

func TestAStoppedJobIsCancelledAndIsNotHeardOfAgain(t *testing.T) {
	queue := make(chan func(), 10)
	j := job.Start(func(run func()) { queue <- run }, job.Task[int]{
		Work: func(ctx context.Context, progress job.Progress) (int, error) {
			progress(1, 2)
			<-ctx.Done()
			return 0, ctx.Err()
		},
		Advanced: func() { t.Error("progress was told after Stop") },
		Finished: func(int, error) { t.Error("a result was told after Stop") },
	})
	(<-queue)() // which begins the work
	j.Stop()
	for range 2 { // the result comes only once the work has been cancelled
		(<-queue)()
	}
	if j.Running() {
		t.Error("it is still running")
	}
}
