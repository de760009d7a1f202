package gonode

import (
	"context"
	"errors"
	"reflect"
	"sync"
	"sync/atomic"

	"github.com/dop251/goja"
)

// Async wraps a Go function, such as one in Exports, so that scripts get a promise from it. Its arguments are converted
// when it is called; then it runs on a goroutine of its own, while the event loop goes on. Its result fulfils the
// promise, and its error or panic rejects it. Wait waits for it.
//
// Its context has the values and the deadline of the call that led to it. It is cancelled if that call is, or if the
// program ends, but not because that call has returned.
//
// While it runs, fn may use the Values that it was given, and with its context any other Value of the Runtime. Such a
// call is carried out by the event loop, when that next turns.
func Async(fn any) any { return async{fn} }

type async struct{ fn any }

// job is one run of an Async function.
type job struct {
	runtime *Runtime
	owner   *call // may be nil
	cancel  context.CancelCauseFunc
	over    atomic.Bool
	thrown  atomic.Pointer[error] // by a callback that had no way to report it
}

// jobKey leads to a context's *job, or to onLoop where a job has called back into the script.
type jobKey struct{}

const onLoop = "on the loop"

// activeJob gives the Async function that a call is made from, if one is known.
func (r *Runtime) activeJob(ctx context.Context, j *job) *job {
	if mark := ctx.Value(jobKey{}); mark != nil && (mark == onLoop || j == nil || j.over.Load()) {
		j, _ = mark.(*job)
	}
	if j == nil || j.runtime != r || j.over.Load() {
		return nil
	}
	return j
}

// outliving is a context with the life of a program and the values of a call.
type outliving struct {
	context.Context
	values context.Context // from WithoutCancel
}

func (o outliving) Value(key any) any {
	if value := o.values.Value(key); value != nil {
		return value
	}
	return o.Context.Value(key)
}

// context gives what a Go function gets that is called now.
func (r *Runtime) context() context.Context {
	c := r.current()
	if c == nil {
		return r.life
	}
	ctx := c.ctx
	if c.state.Load() == finished {
		ctx = outliving{r.life, context.WithoutCancel(ctx)}
	}
	if ctx.Value(jobKey{}) != nil {
		ctx = context.WithValue(ctx, jobKey{}, onLoop)
	}
	return ctx
}

// begin makes the context of a job, and a function that releases it.
func (j *job) begin() (context.Context, func()) {
	caller := j.runtime.context()
	lasting := context.WithValue(outliving{j.runtime.life, context.WithoutCancel(caller)}, jobKey{}, j)
	ctx, cancel := context.WithCancelCause(lasting)
	j.cancel = cancel
	deadline, limited := caller.Deadline()
	unlimit := func() {}
	if limited {
		ctx, unlimit = context.WithDeadline(ctx, deadline)
	}
	pass := func() {
		if j.owner != nil && j.owner.state.Load() != finished && errors.Is(caller.Err(), context.Canceled) {
			cancel(context.Cause(caller))
		}
	}
	pass()
	unwatch := context.AfterFunc(caller, pass)
	return ctx, func() {
		if limited && errors.Is(ctx.Err(), context.DeadlineExceeded) {
			<-caller.Done() // It has the same deadline, and its call should hear of that first.
		}
		unwatch()
		unlimit()
		cancel(nil)
	}
}

// start calls fn off the loop, and gives the promise of its results.
func (r *Runtime) start(name string, fn reflect.Value, args []goja.Value) goja.Value {
	promise, resolve, reject := r.realm.VM.NewPromise()
	j := &job{runtime: r, owner: r.current()}
	var in []reflect.Value
	if thrown := r.realm.VM.Try(func() { in = r.arguments(name, fn.Type(), args, j) }); thrown != nil {
		r.realm.Throw(reject(thrown.Value()))
		return r.realm.VM.ToValue(promise)
	}
	ctx, release := j.begin()
	if takesContext(fn.Type()) {
		in[0] = reflect.ValueOf(ctx)
	}
	loop := r.realm.Loop
	hold, scope := loop.Hold(), loop.Scope
	go j.run(name, func() []reflect.Value { return fn.Call(in) }, func(out []reflect.Value, failure error) {
		cut := ctx.Err() != nil && j.thrown.Load() == nil
		release()
		loop.Post(func() {
			hold.Close()
			loop.Scope = scope
			var result goja.Value
			thrown := r.realm.VM.Try(func() {
				r.throw(failure)
				r.guard(name, func() { result = r.results(name, out) })
			})
			if thrown == nil {
				r.realm.Throw(resolve(result))
			} else if r.realm.Throw(reject(thrown.Value())); cut {
				r.script("forgive")
			}
		})
	})
	return r.realm.VM.ToValue(promise)
}

// run reports how work ended, in whatever way it does.
func (j *job) run(name string, work func() []reflect.Value, report func([]reflect.Value, error)) {
	var out []reflect.Value
	failure := errors.New(name + " ended its goroutine")
	defer func() {
		if cause := recover(); cause != nil {
			failure = newPanicError(name, cause)
		}
		if thrown := j.thrown.Load(); thrown != nil {
			failure = *thrown
		}
		j.over.Store(true)
		report(out, failure)
	}()
	out, failure = work(), nil
}

// remote has the loop's goroutine run a step for another, which waits. from may be nil.
func (r *Runtime) remote(c *call, from *job) (Value, error) {
	if from != nil && from.owner != nil {
		c.root = from.owner.root
	}
	settled := make(chan struct{})
	c.onSettled = func() { close(settled) }
	var acting sync.Mutex // The action may write to the caller's memory, so it must not outlast the wait.
	r.realm.Loop.Post(func() {
		acting.Lock()
		defer acting.Unlock()
		if c.state.Load() == running {
			r.realm.Loop.Scope.Call = c
			r.attempt(c)
		}
	})
	err := ErrEnded
	select {
	case <-settled:
		if c.state.Store(finished); c.err != nil {
			return Value{}, c.err
		}
		return Value{r, c.value, from}, nil
	case <-c.ctx.Done():
		err = context.Cause(c.ctx)
	case <-r.realm.Loop.Done():
	}
	acting.Lock()
	defer acting.Unlock()
	c.state.Store(cancelled)
	return Value{}, err
}
