// Package parallel does numbered pieces of work several at a time.
package parallel

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Each calls work with 0 to n-1, until ctx ends. It uses jobs goroutines, or one for each CPU if that is zero.
func Each(ctx context.Context, n, jobs int, work func(i int)) {
	var group errgroup.Group
	group.SetLimit(cmp.Or(jobs, runtime.GOMAXPROCS(0)))
	for i := 0; i < n && ctx.Err() == nil; i++ {
		group.Go(func() error {
			work(i)
			return nil
		})
	}
	_ = group.Wait() // No call returns an error.
}

// Try is Each for work that may fail: the first error ends the rest, and is returned. progress, if not nil, is called
// after each success, by one goroutine at a time.
func Try(ctx context.Context, n, jobs int, progress func(done, n int), work func(context.Context, int) error) error {
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var mu sync.Mutex
	done := 0
	Each(running, n, jobs, func(i int) {
		err := work(running, i)
		mu.Lock()
		defer mu.Unlock()
		if done++; err != nil {
			stop(err)
		} else if progress != nil {
			progress(done, n)
		}
	})
	return cmp.Or(ctx.Err(), context.Cause(running))
}
