package gonode

import (
	"context"
	"time"
)

// graceTicks is how many milliseconds a script has to yield after its context has ended. They are counted one by one,
// so that they stretch on a busy machine as the script's own time does.
const graceTicks = 20

// watch wakes the loop when c's context ends, and stops the program if c does not return soon after.
func (r *Runtime) watch(c *call) (unwatch func() bool) {
	return context.AfterFunc(c.ctx, func() {
		r.realm.Loop.Offer(func() {})
		for i := 0; i < graceTicks && c.state.Load() == running; i++ {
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
