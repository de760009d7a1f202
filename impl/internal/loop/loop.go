// Package loop is the event loop: timers, I/O completions and immediates, in libuv's order. It knows nothing of
// JavaScript; running a callback and then the tick and microtask queues is left to Loop.Enter.
package loop

import (
	"container/list"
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
	// Scope is that of the code that is running. Once the loop has stopped, it is that of the code that ran last.
	Scope Scope

	life context.Context
	stop context.CancelCauseFunc

	mu     sync.Mutex
	posted []func()
	owed   bool // some of posted must run
	wake   chan struct{}

	refs       int // handles that keep the loop alive
	timers     timerQueue
	immediates []*Handle
	closing    []func()
	cleanups   list.List // of func()
	started    bool

	// What the current phase has yet to run. A Run from inside a callback goes on with it.
	polled []func()
	due    []*Handle
}

// Scope is what running code hands on to the timers and immediates that it schedules.
type Scope struct {
	Call  any // the embedding program's call that started the code
	Store any // the state of node:async_hooks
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

// Context ends with Stop.
func (l *Loop) Context() context.Context { return l.life }

// Done is closed by Stop. Whatever blocks the loop's goroutine must also wait on it.
func (l *Loop) Done() <-chan struct{} { return l.life.Done() }

// OnClose registers fn to release a resource when the realm is closed. Call forget if the resource goes sooner, so
// that a long-lived realm does not grow.
func (l *Loop) OnClose(fn func()) (forget func()) {
	entry := l.cleanups.PushBack(fn)
	return func() { l.cleanups.Remove(entry) }
}

// Close stops the loop and runs the cleanups, last first.
func (l *Loop) Close() {
	l.Stop(nil)
	for l.cleanups.Len() > 0 {
		l.cleanups.Remove(l.cleanups.Back()).(func())()
	}
}

// Alive reports whether work is left.
func (l *Loop) Alive() bool { return l.Err() == nil && (l.refs > 0 || l.hasPosted()) }

func (l *Loop) hasPosted() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.owed || len(l.polled) > 0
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
		l.runClosing()
		l.runTimers()
	}
}

// Turn runs what is ready, once round and without waiting. It reports whether that led to further I/O completions.
func (l *Loop) Turn() bool {
	if l.timers.Len() > 0 {
		l.runTimers()
	}
	if len(l.wake) == 0 && len(l.immediates)+len(l.closing) == 0 && !l.hasPosted() {
		return false
	}
	l.runPosted()
	l.runImmediates()
	l.runClosing()
	return l.Err() == nil && l.hasPosted()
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
	if !slices.ContainsFunc(l.immediates, (*Handle).Counts) && len(l.due)+len(l.closing) == 0 && !l.hasPosted() {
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
	l.runPosted()
}

func (l *Loop) runPosted() {
	l.mu.Lock()
	l.polled = append(l.polled, l.posted...)
	l.posted, l.owed = nil, false
	select {
	case <-l.wake:
	default:
	}
	l.mu.Unlock()
	for len(l.polled) > 0 {
		l.enter(shift(&l.polled))
	}
}

// enter keeps a callback's scope from reaching the next.
func (l *Loop) enter(fn func()) {
	outer := l.Scope
	if l.Enter(fn); l.Err() == nil {
		l.Scope = outer
	}
}

func shift[T any](queue *[]T) (first T) {
	first, (*queue)[0] = (*queue)[0], first
	*queue = (*queue)[1:]
	return first
}

// Immediate queues fn for the check phase.
func (l *Loop) Immediate(fn func()) *Handle {
	h := l.Hold()
	h.fn = fn
	l.immediates = append(l.immediates, h)
	return h
}

func (l *Loop) runImmediates() {
	l.due, l.immediates = append(l.due, l.immediates...), nil
	l.phase(func() *Handle {
		for len(l.due) > 0 {
			if h := shift(&l.due); !h.ended {
				return h
			}
		}
		return nil
	})
}

// Closing queues fn for the phase after the immediates, in which handles finish closing, the latest first.
func (l *Loop) Closing(fn func()) {
	l.refs++
	l.closing = append(l.closing, fn)
}

func (l *Loop) runClosing() {
	batch := l.closing
	l.closing, l.refs = nil, l.refs-len(batch)
	for _, fn := range slices.Backward(batch) {
		l.enter(fn)
	}
}

// phase runs the callbacks that next yields. After one that throws, Node goes on to the next before it runs any tick
// (case loop/throwing-immediate-queue).
func (l *Loop) phase(next func() *Handle) {
	for h := next(); h != nil && l.Err() == nil; h = next() {
		l.enter(func() {
			for ; h != nil; h = next() {
				l.Scope = h.scope
				if h.Close(); l.Attempt(h.fn) {
					return
				}
			}
		})
	}
}
