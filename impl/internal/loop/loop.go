// Package loop is the event loop: timers, I/O completions and immediates, in libuv's order. It knows nothing of
// JavaScript; running a callback and then the tick and microtask queues is left to Loop.Enter.
package loop

import (
	"context"
	"slices"
	"sync"
	"time"
)

// Loop belongs to the goroutine that runs its realm. Others may call Post, Offer, Stop, Err and Done.
type Loop struct {
	// Enter runs fn inside a JavaScript frame, and then ticks and microtasks until none are left.
	Enter func(fn func())
	// Attempt runs fn inside the frame of Enter. It reports false if fn threw and the program lived on.
	Attempt func(fn func()) bool

	life context.Context
	stop context.CancelCauseFunc

	mu     sync.Mutex
	posted []func()
	owed   bool // some of posted must run
	wake   chan struct{}

	refs       int // handles that keep the loop alive
	timers     timerQueue
	immediates []*Handle
	cleanups   []func()
	started    bool
}

// New makes an empty loop.
func New() *Loop {
	l := &Loop{wake: make(chan struct{}, 1)}
	l.life, l.stop = context.WithCancelCause(context.Background())
	return l
}

// Post queues fn for the poll phase. It does not keep the loop alive for a later Post: Hold does.
func (l *Loop) Post(fn func()) { l.queue(fn, true) }

// Offer is Post, except that the loop may end without running fn.
func (l *Loop) Offer(fn func()) { l.queue(fn, false) }

func (l *Loop) queue(fn func(), owed bool) {
	l.mu.Lock()
	l.posted, l.owed = append(l.posted, fn), l.owed || owed
	l.mu.Unlock()
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// Stop ends the loop for good. The first cause is the one that Err reports.
func (l *Loop) Stop(cause error) { l.stop(cause) }

// Err gives the cause of Stop, or nil while the loop may run.
func (l *Loop) Err() error { return context.Cause(l.life) }

// Done is closed by Stop. Whatever blocks the loop's goroutine must also wait on it.
func (l *Loop) Done() <-chan struct{} { return l.life.Done() }

// OnClose registers fn to release a resource when the realm is closed.
func (l *Loop) OnClose(fn func()) { l.cleanups = append(l.cleanups, fn) }

// Close stops the loop and runs the cleanups, last first.
func (l *Loop) Close() {
	l.Stop(nil)
	cleanups := l.cleanups
	l.cleanups = nil
	for _, fn := range slices.Backward(cleanups) {
		fn()
	}
}

// Alive reports whether work is left.
func (l *Loop) Alive() bool { return l.Err() == nil && (l.refs > 0 || l.hasPosted()) }

func (l *Loop) hasPosted() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.owed
}

// Run turns the loop until no work is left, it is stopped, or done reports true. A nil done never does.
func (l *Loop) Run(done func() bool) {
	going := func() bool { return l.Alive() && (done == nil || !done()) }
	if going() {
		l.awaitFirstMillisecond()
		l.runTimers()
	}
	for going() {
		l.poll()
		l.runImmediates()
		l.runTimers()
	}
}

// awaitFirstMillisecond lets a setTimeout(fn, 0) of the main script beat its setImmediate. In Node that is a race,
// which the timer nearly always wins.
func (l *Loop) awaitFirstMillisecond() {
	if wait, ok := l.timers.wait(); ok && !l.started && wait <= time.Millisecond {
		time.Sleep(wait)
	}
	l.started = true
}

// poll waits for the next event, unless an immediate is pending, and runs the callbacks posted so far.
func (l *Loop) poll() {
	if !slices.ContainsFunc(l.immediates, (*Handle).counts) && !l.hasPosted() {
		var timeout <-chan time.Time
		if wait, ok := l.timers.wait(); ok {
			timeout = time.After(wait)
		}
		select {
		case <-l.wake:
		case <-timeout:
		case <-l.Done():
		}
	}
	l.mu.Lock()
	batch := l.posted
	l.posted, l.owed = nil, false
	select {
	case <-l.wake:
	default:
	}
	l.mu.Unlock()
	for _, fn := range batch {
		l.Enter(fn)
	}
}

// Immediate queues fn for the check phase.
func (l *Loop) Immediate(fn func()) *Handle {
	h := l.Hold()
	h.fn = fn
	l.immediates = append(l.immediates, h)
	return h
}

func (l *Loop) runImmediates() {
	batch := l.immediates
	l.immediates = nil
	l.phase(func() *Handle {
		for len(batch) > 0 {
			h := batch[0]
			if batch = batch[1:]; !h.ended {
				return h
			}
		}
		return nil
	})
}

// phase runs the callbacks that next yields. After one that throws, Node goes on to the next before it runs any tick
// (case loop/throwing-immediate-queue).
func (l *Loop) phase(next func() *Handle) {
	for h := next(); h != nil && l.Err() == nil; h = next() {
		l.Enter(func() {
			for ; h != nil; h = next() {
				if h.Close(); l.Attempt(h.fn) {
					return
				}
			}
		})
	}
}
