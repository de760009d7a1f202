package gonode

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

const (
	// mostTurns bounds the chain of file operations that a call sees through after it has its result.
	mostTurns = 1000
	// mostLeftovers is how many callbacks the work of a cancelled call may still take.
	mostLeftovers = 100
)

// mode says what a step does with the loop.
type mode uint8

const (
	plain  mode = 0
	awaits mode = 1 << iota // a promise stands for its outcome
	reads                   // it works after the program has ended
	still                   // it gives the loop no turn
)

// action is the work of one call. It runs inside a JavaScript frame, and may throw.
type action func() (goja.Value, error)

// The states of a call.
const (
	running int32 = iota
	finished
	cancelled
)

// call is one call of the host's. The loop's Scope hands it on to the timers and promise jobs that it leads to.
type call struct {
	ctx   context.Context
	root  *call // the outermost call that this one was made in, or itself
	state atomic.Int32
	how   mode
	act   action // until it has run

	settled   bool
	value     goja.Value
	err       error
	onSettled func() // may be nil
	leftovers int
	overdue   atomic.Bool // its context ended too long ago for a result to count
	unwatch   atomic.Pointer[func() bool]
}

// tasks are what tells, without a call into JavaScript, whether ticks or rejections are waiting.
type tasks struct {
	queue         *goja.Object
	hasRejections v8.Native
	begin         func() // Runtime.begin, bound once
}

// attach makes r the host's side of a realm.
func (r *Runtime) attach(own *realm.Realm) {
	r.realm = own
	own.CarryScope()
	enter := own.Loop.Enter
	own.Loop.Enter = func(fn func()) {
		enter(fn)
		if c := r.current(); c != nil && c.state.Load() == cancelled {
			c.leftovers++
			r.runaway = r.runaway || c.leftovers > mostLeftovers
		}
	}
}

// current gives the call that led to the code which is running, or nil.
func (r *Runtime) current() *call {
	c, _ := r.realm.Loop.Scope.Call.(*call)
	return c
}

func (r *Runtime) ended() bool { return r.realm.Loop.Err() != nil }

// stop ends the program, from any goroutine.
func (r *Runtime) stop(cause error) {
	r.realm.Stop(cause)
	r.end(cause)
}

// release frees what an ended program holds, unless a call is running: that does so when it returns.
func (r *Runtime) release() {
	if r.ended() && r.busy.TryLock() {
		defer r.busy.Unlock()
		r.end(r.Err())
		r.realm.Loop.Close()
	}
}

// step makes one call into the runtime. from is the Async function that owns the Value on which it is made, or nil.
func (r *Runtime) step(ctx context.Context, from *job, how mode, act action) (Value, error) {
	c := &call{ctx: ctx, how: how, act: act}
	c.root = c
	if r.ended() {
		return r.afterEnd(how, act)
	}
	if ctx.Err() != nil {
		return Value{}, context.Cause(ctx)
	}
	if from = r.activeJob(ctx, from); from != nil || r.node == nil && r.hosting.Load() == 0 {
		return r.remote(c, from)
	}
	if r.node != nil && r.busy.TryLock() {
		r.outermost(c, func() { r.lead(c) })
	} else {
		r.nested(c)
	}
	if c.err != nil {
		return Value{}, c.err
	}
	result := Value{runtime: r, value: c.value}
	c.value = nil
	return result, nil
}

// whole makes a call that takes on all the work of the loop, and gives the reason if the program ended meanwhile.
func (r *Runtime) whole(ctx context.Context, name string, work func()) error {
	switch {
	case r.ended():
		return ErrEnded
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case r.activeJob(ctx, nil) != nil || !r.busy.TryLock():
		return fmt.Errorf("gonode: %s cannot be called from a Go function that the script is waiting for", name)
	}
	c := &call{ctx: ctx, settled: true}
	c.root = c
	r.outermost(c, work)
	return r.Err()
}

// outermost runs work while c has the runtime, whose lock it releases.
func (r *Runtime) outermost(c *call, work func()) {
	defer r.release()
	defer r.busy.Unlock()
	if c.ctx.Done() != nil {
		r.watchSoon(c)
		defer r.unwatch(c)
	}
	loop := r.realm.Loop
	loop.Scope.Call = c
	defer func() {
		if cause := recover(); cause != nil {
			// It went past the scripts' finally blocks, so their state cannot be trusted.
			r.stop(newPanicError("the runtime", cause))
		}
		r.conclude(c)
		if loop.Scope.Call = nil; r.runaway {
			r.stop(errRunaway)
		}
	}()
	if !r.preloaded {
		r.preloaded = true
		loop.Enter(r.prepare)
	}
	work()
}

func (r *Runtime) prepare() {
	r.tasks.queue = r.realm.Function(realm.Embedded("queue")).(*goja.Object)
	r.tasks.hasRejections = r.realm.Function(realm.Embedded("hasRejections")).Export().(v8.Native)
	r.tasks.begin = r.begin
	r.realm.Enter(realm.Preload)
}

// lead runs an outermost step as a callback of the loop, and then turns the loop.
func (r *Runtime) lead(c *call) {
	if r.ended() {
		return
	}
	if err := r.realm.Engine.Begin(r.tasks.begin); err != nil {
		r.stop(err)
	}
	if !c.settled {
		r.await(c)
	}
	for turns := 0; c.how&still == 0 && turns < mostTurns && c.ctx.Err() == nil && r.realm.Loop.Turn(); {
		turns++
	}
}

// begin does for the current call what Loop.Enter would, less the JavaScript that costs several times a small call.
func (r *Runtime) begin() {
	if r.attempt(r.current()); !r.hasTicks() {
		r.realm.Engine.RunJobs()
	}
	if r.hasTicks() || r.tasks.hasRejections(goja.FunctionCall{}).ToBoolean() {
		r.script("settle")
	}
}

func (r *Runtime) hasTicks() bool { return !goja.IsNull(r.tasks.queue.Get("first")) }

func (r *Runtime) await(c *call) {
	r.realm.Loop.Run(func() bool { return c.settled || c.ctx.Err() != nil })
}

// nested runs a step from inside a Go function. The loop turns only if there is a promise to wait for.
func (r *Runtime) nested(c *call) {
	loop := r.realm.Loop
	outer := r.current()
	if outer != nil {
		c.root = outer.root
	}
	if c.ctx.Done() != nil && (outer == nil || c.ctx.Done() != outer.ctx.Done()) {
		defer r.watch(c)()
	}
	loop.Scope.Call = c
	err := r.realm.Engine.Enter(func() {
		if r.attempt(c); !c.settled {
			r.realm.Engine.Aside(func() {
				r.script("settle")
				r.await(c)
			})
		}
	})
	if err != nil && !c.settled {
		c.settle(nil, err) // an interrupt, which goes on to stop the script outside too
	}
	if r.conclude(c); !r.ended() {
		loop.Scope.Call = outer
	}
}

// afterEnd reads what an ended program has left. Any JavaScript that this leads to is interrupted.
func (r *Runtime) afterEnd(how mode, act action) (result Value, err error) {
	if how&reads == 0 || r.node == nil || r.closed.Load() || !r.busy.TryLock() {
		return Value{}, ErrEnded
	}
	defer r.busy.Unlock()
	defer func() { _ = recover() }() // err is still ErrEnded
	err = ErrEnded
	r.realm.VM.Interrupt(ErrEnded)
	_ = r.realm.VM.Try(func() {
		var value goja.Value
		if value, err = act(); err == nil {
			result = Value{runtime: r, value: value}
		}
	})
	return result, err
}

// attempt runs c's action, and settles c now or when the promise that it gave does.
func (r *Runtime) attempt(c *call) {
	act := c.act
	c.act = nil // A timer may keep c for long, and should not keep its arguments.
	thrown := r.realm.VM.Try(func() {
		value, err := act()
		object, isObject := value.(*goja.Object)
		if err != nil || c.how&awaits == 0 || !isObject || !isFunction(object.Get("then")) {
			c.settle(value, err)
			return
		}
		if v8.KindOf(object) == "Promise" {
			if promise := object.Export().(*goja.Promise); promise.State() == goja.PromiseStateFulfilled {
				c.settle(promise.Result(), nil)
				return
			}
		}
		r.script("whenSettled", object,
			func(call goja.FunctionCall) goja.Value { return c.settle(call.Argument(0), nil) },
			func(call goja.FunctionCall) goja.Value { return c.settle(nil, r.describe(call.Argument(0))) })
	})
	if thrown != nil {
		c.settle(nil, r.describe(thrown.Value()))
	}
}

func (c *call) settle(value goja.Value, err error) goja.Value {
	c.settled, c.value, c.err = true, value, err
	if c.onSettled != nil {
		c.onSettled()
	}
	return goja.Undefined()
}

// conclude fixes the outcome of c. From here on, its context cannot stop the program.
func (r *Runtime) conclude(c *call) {
	state := finished
	if (!c.settled || c.err != nil || c.overdue.Load()) && c.ctx.Err() != nil {
		state, c.err = cancelled, context.Cause(c.ctx)
	}
	if !c.state.CompareAndSwap(running, state) {
		r.stop(context.Cause(c.ctx)) // as watch is about to
	}
	if !r.ended() {
		if !c.settled && c.err == nil {
			c.err = ErrUnsettled
		}
		return
	}
	switch blamed := r.current(); {
	case blamed == nil || blamed.root == c.root:
		c.err = r.Err()
	case c.settled || c.err != nil:
		// What another call left behind has ended the program, but this one has its answer.
	case errors.Is(r.Err(), ErrEnded):
		c.err = r.Err()
	default:
		c.err = fmt.Errorf("%w, through work that an earlier call left: %s", ErrEnded, r.Err().Error())
	}
}
