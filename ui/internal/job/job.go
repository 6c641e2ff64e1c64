// Package job runs a screen's long work off the UI thread, and reports back on it.
package job

import "context"

// Progress is told how much of some work is done, one call at a time.
type Progress = func(done, total int)

// Job is work in the background. Its methods belong to the UI thread, and a nil Job is not running.
type Job struct {
	cancel  context.CancelFunc
	running bool
	share   float32
}

// Task describes work and who hears of it.
type Task[Result any] struct {
	// Work runs on another goroutine, and must return soon after its context ends.
	Work func(ctx context.Context, progress Progress) (Result, error)
	// Advanced is called on the UI thread when [Job.Share] has grown by a hundredth.
	Advanced func()
	// Finished is called on the UI thread, unless the job was stopped.
	Finished func(Result, error)
}

// Start begins a task once the frame in hand is drawn, so as not to slow that. Do runs a function on the UI thread, later.
func Start[Result any](do func(func()), task Task[Result]) *Job {
	ctx, cancel := context.WithCancel(context.Background())
	j := &Job{cancel: cancel, running: true}
	tell := func(news func()) {
		do(func() {
			if j.running {
				news()
			}
		})
	}
	told := 0
	progress := func(done, total int) {
		if percent := 100 * done / max(total, 1); percent > told {
			told = percent
			tell(func() {
				j.share = float32(percent) / 100
				task.Advanced()
			})
		}
	}
	work := func() {
		defer cancel()
		result, err := task.Work(ctx, progress)
		tell(func() {
			j.running = false
			task.Finished(result, err)
		})
	}
	tell(func() { go work() })
	return j
}

// Run is Start for work that tells no progress.
func Run[Result any](do func(func()), work func(context.Context) (Result, error), finished func(Result, error)) *Job {
	return Start(do, Task[Result]{Work: func(ctx context.Context, _ Progress) (Result, error) { return work(ctx) }, Finished: finished})
}

// Try is Run for work that has no result.
func Try(do func(func()), work func(context.Context) error, finished func(error)) *Job {
	return Run(do, func(ctx context.Context) (none struct{}, err error) { return none, work(ctx) }, func(_ struct{}, err error) { finished(err) })
}

// Running reports whether the job has neither finished nor been stopped.
func (j *Job) Running() bool { return j != nil && j.running }

// Share returns how much is done, from 0 to 1.
func (j *Job) Share() float32 {
	if j == nil {
		return 0
	}
	return j.share
}

// Stop cancels the work without waiting for it, and nothing more is heard of it.
func (j *Job) Stop() {
	if j.Running() {
		j.running = false
		j.cancel()
	}
}
