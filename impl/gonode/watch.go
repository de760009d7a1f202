package gonode

import (
	"context"
	"syscall"
	"time"
)

// After its context has ended, a script has grace to yield. That is processor time, so that a busy machine does not
// use it up. For a script that is blocked, mostGrace passes on the clock.
const (
	grace     = 20 * time.Millisecond
	mostGrace = 250 * time.Millisecond
)

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for a bad argument.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// watch wakes the loop when c's context ends, and stops the program if c does not return soon after.
func (r *Runtime) watch(c *call) (unwatch func() bool) {
	return context.AfterFunc(c.ctx, func() {
		r.realm.Loop.Offer(func() {})
		before := processorTime()
		for waited := time.Duration(0); waited < mostGrace && c.state.Load() == running; waited += time.Millisecond {
			if c.overdue.Store(waited >= grace); waited >= grace && processorTime()-before >= grace {
				break
			}
			time.Sleep(time.Millisecond)
		}
		if c.state.CompareAndSwap(running, cancelled) {
			r.stop(context.Cause(c.ctx))
		}
	})
}

// watchSoon watches the outermost call within a millisecond, if it is still running. Watching costs more than a small
// call does, so most are spared it.
func (r *Runtime) watchSoon(c *call) {
	if r.unwatched.Store(c); r.patrolDue.Load() {
		return
	}
	r.patrolDue.Store(true)
	time.AfterFunc(time.Millisecond, func() {
		r.patrolDue.Store(false)
		if c := r.unwatched.Swap(nil); c != nil {
			unwatch := r.watch(c)
			if c.unwatch.Store(&unwatch); c.state.Load() != running {
				unwatch()
			}
		}
	})
}

// unwatch undoes watchSoon, once c has been concluded.
func (r *Runtime) unwatch(c *call) {
	r.unwatched.Store(nil)
	if unwatch := c.unwatch.Load(); unwatch != nil {
		(*unwatch)()
	}
}
