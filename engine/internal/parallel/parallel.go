// Package parallel spreads independent pieces of work over the cores.
package parallel

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Each calls work for 0 to total-1 on every core, until ctx is cancelled. If
// progress is not nil, it follows each call, one at a time.
func Each(ctx context.Context, total int, work func(i int), progress func(done, total int)) error {
	var (
		workers errgroup.Group
		telling sync.Mutex
		done    int
	)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < total && ctx.Err() == nil; i++ {
		workers.Go(func() error {
			work(i)
			if progress != nil {
				telling.Lock()
				defer telling.Unlock()
				done++
				progress(done, total)
			}
			return nil
		})
	}
	return cmp.Or(workers.Wait(), ctx.Err())
}
