package table

import "context"

// errand is work off the UI thread whose result may cease to be wanted.
type errand struct{ cancel context.CancelFunc }

func (e *errand) running() bool { return e.cancel != nil }

// drop cancels the work. Its result is never delivered.
func (e *errand) drop() {
	if e.running() {
		e.cancel()
		e.cancel = nil
	}
}

// send drops the errand's earlier work, and runs new work on another goroutine.
// Unless that fails or is dropped, deliver gets its result on the UI thread.
func send[T any](t *Table, e *errand, work func(context.Context) (T, error), deliver func(T)) {
	e.drop()
	ctx, cancel := context.WithCancel(context.Background())
	e.cancel = cancel
	go func() {
		result, err := work(ctx)
		t.host.Do(func() {
			if ctx.Err() != nil {
				return
			}
			if e.drop(); err == nil {
				deliver(result)
			}
		})
	}()
}
