// Package gonode runs JavaScript from Go with Node's module system: CommonJS, ES modules, package.json and the
// built-ins that loading real packages needs. The engine is goja.
//
// Any number of runtimes may run at once, each on one goroutine at a time. They share nothing that a script can
// change, except what the host gives them by pointer.
//
// # Values
//
// Values cross between Go and JavaScript as they do in encoding/json, with its struct tags and its marshalers, and
// these additions:
//
//	Go                   JavaScript
//	[]byte               Buffer; from any Uint8Array or ArrayBuffer
//	time.Time            Date, which holds milliseconds and no zone
//	*big.Int             BigInt
//	error                Error
//	func                 function
//	Value                itself
//	pointer to a struct  a live handle
//
// Structs, maps, slices and bytes are copied, in both directions, and a map's keys are sorted. A handle is not a copy:
// a script reads and writes the struct's fields by their JSON names and calls its methods by their Go names, and Go
// gets the same pointer back. Guarding a struct that two goroutines can reach is left to the host. A pointer to a
// slice or a map is live too, and any other pointer stands for what it points to.
//
// A conversion that would lose something fails with an error that names the field: a fraction or an overflow for an
// integer, an integer beyond 2^53, a value of another kind, text that is not valid Unicode, or a cycle. As in JSON,
// null and undefined leave a Go value zero, and properties that have no field are skipped.
//
// In an any, a number is a float64, an array or Set a []any, and an object or Map a map[string]any. What is not data,
// such as a function, is a Value.
package gonode

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/bootstrap"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/startup"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// Runtime is one Node program: its globals, module caches and event loop. Its methods, and those of its Values, must
// not be called concurrently, except for Err and Close. A Go function that a script has called may call them.
//
// The event loop turns only during a call. Each call that runs a script also runs the timers, immediates and I/O
// callbacks that are ready, without waiting for more than its own result.
//
// If a call's context ends while the call is waiting, it returns the context's cause, its Async functions are
// cancelled, and the Runtime stays usable. A script that is computing cannot be set aside: unless it yields within
// about 20 ms, or 250 ms if it is blocked, it is stopped and the program ends.
//
// The program also ends when Run returns, a script calls process.exit, or an exception goes uncaught. From then on
// calls fail with ErrEnded, and Err says why. Only Get, Keys and Decode go on reading plain data, until Close.
type Runtime struct {
	realm *realm.Realm
	node  *bootstrap.Node // nil for a thread of the program's
	life  context.Context // ends with the program
	end   context.CancelCauseFunc

	busy     sync.Mutex   // held by the outermost call
	hosting  atomic.Int32 // how many Go functions are on the stack
	closed   atomic.Bool
	uncaught atomic.Pointer[Error]
	runaway  bool // a cancelled call will not finish

	unwatched atomic.Pointer[call] // see watchSoon
	patrolDue atomic.Bool

	preloaded bool
	tasks     tasks
	handles   handles
}

// New starts a runtime, without running any script. The caller must Close it.
func New(opts Options) (*Runtime, error) {
	r := &Runtime{}
	r.life, r.end = context.WithCancelCause(context.Background())
	config, err := r.configure(opts)
	if err != nil {
		return nil, fmt.Errorf("gonode: %w", err)
	}
	r.node = bootstrap.New(config)
	r.attach(r.node.Realm)
	return r, nil
}

func (r *Runtime) configure(opts Options) (config bootstrap.Config, err error) {
	if err := v8.Check(); err != nil {
		return config, err
	}
	if config.Release, err = release.Parse(opts.Release); err != nil {
		return config, err
	}
	if config.Host, err = newHost(opts, r.life.Done()); err != nil {
		return config, fmt.Errorf("working folder %q: %w", opts.Dir, err)
	}
	config.Options, err = startup.Parse(slices.Concat([]string{"node"}, opts.Flags), config.Host, config.Release)
	if err != nil {
		return config, err
	}
	if len(config.Options.Args) > 0 {
		return config, fmt.Errorf("%q in Flags is not an option: put it in Args", config.Options.Args[0])
	}
	config.Options.Args = slices.Concat([]string{"-"}, opts.Args)
	config.Fatal = func(thrown goja.Value) { r.uncaught.Store(r.describe(thrown)) }
	if opts.Cache != nil {
		config.Ahead.Cache = &opts.Cache.programs
		config.Ahead.Cache.Join(opts.Cache.Limit)
	}
	return config, r.addModules(&config, opts)
}

// Close ends the program without running its exit listeners or the work that is pending, for which there is Wait.
// It releases the program's files, children and goroutines, and cancels its Async functions. A call that is running
// stops. Closing twice is harmless.
func (r *Runtime) Close() {
	r.closed.Store(true)
	r.stop(errClosed)
	r.release()
}

// Err is nil while the Runtime is usable. Afterwards it says why the program ended: an *Error for an uncaught
// exception, an *ExitError for an exit with any status, the cause of a context's end, or an error that wraps ErrEnded.
func (r *Runtime) Err() error {
	err := r.realm.Loop.Err()
	if err == nil {
		return nil
	}
	if uncaught := r.uncaught.Load(); uncaught != nil {
		return uncaught
	}
	if exit, ok := errors.AsType[*realm.Exit](err); ok {
		return &ExitError{Code: exit.Code}
	}
	return err
}

// Run executes entry as `node entry` does, and returns when no work is left or ctx ends. Either way the program has
// ended. The error is nil for exit status 0, an *Error for an uncaught exception, an *ExitError for any other status,
// or the cause of ctx's end.
func (r *Runtime) Run(ctx context.Context, entry string) error {
	return r.program(ctx, "runFile", entry)
}

// RunSource is Run for source text, as `node -e` runs it: an ES module if it has that syntax, or else a script that
// has require.
func (r *Runtime) RunSource(ctx context.Context, source string) error {
	return r.program(ctx, "runText", source)
}

func (r *Runtime) program(ctx context.Context, how, what string) error {
	err := r.whole(ctx, "Run", func() {
		defer context.AfterFunc(ctx, func() { r.stop(context.Cause(ctx)) })()
		r.node.Invoke(realm.Embedded(how), what)
		r.node.Finish()
	})
	if exit, ok := errors.AsType[*ExitError](err); ok && exit.Code == 0 {
		return nil
	}
	return err
}

// Wait turns the event loop until no work is left, and keeps the Runtime: it emits neither beforeExit nor exit.
// An interval that is still referenced is work, so it leaves only ctx to end the wait.
func (r *Runtime) Wait(ctx context.Context) error {
	var cause error
	err := r.whole(ctx, "Wait", func() {
		if r.realm.Loop.Run(func() bool { return ctx.Err() != nil }); r.realm.Loop.Alive() {
			cause = context.Cause(ctx)
		}
	})
	if err != nil {
		return err
	}
	return cause
}

// Require loads a module as require does in a file of the working folder, and gives its exports.
func (r *Runtime) Require(ctx context.Context, id string) (Value, error) {
	// Exports that happen to have a `then` are still the exports.
	return r.step(ctx, nil, plain, func() (goja.Value, error) { return r.script("requireModule", id), nil })
}

// Import loads a module as import() does in a file of the working folder, and gives its namespace once its top-level
// await has finished.
func (r *Runtime) Import(ctx context.Context, specifier string) (Value, error) {
	return r.step(ctx, nil, awaits, func() (goja.Value, error) { return r.script("importModule", specifier), nil })
}

// Eval runs source as a script, and gives the value of its last statement, once that has settled if it is a promise.
// The script has import() and a global require, which resolve from the working folder. What it declares at its top
// level is there for the next script.
func (r *Runtime) Eval(ctx context.Context, source string) (Value, error) {
	return r.step(ctx, nil, awaits, func() (goja.Value, error) { return r.script("evaluate", source), nil })
}

// Do calls fn with goja's runtime, as one callback of the event loop: ctx can stop the scripts that it runs, and the
// promise jobs that it queues run after it. Use vm and its objects only inside fn and inside functions that scripts
// call. Do returns fn's error; an exception of goja's, returned or thrown by a panic, comes back as an *Error.
func (r *Runtime) Do(ctx context.Context, fn func(vm *goja.Runtime) error) error {
	_, err := r.step(ctx, nil, plain, func() (_ goja.Value, err error) {
		r.script("offerRequire")
		r.guard("the function of Do", func() { err = fn(r.realm.VM) })
		if thrown, ok := err.(*goja.Exception); ok { //nolint:errorlint // A wrapper has words of the host's to keep.
			panic(thrown)
		}
		return goja.Undefined(), err
	})
	return err
}

// script calls a function of the package's JavaScript side.
func (r *Runtime) script(name string, args ...any) goja.Value {
	return r.realm.Enter(realm.Embedded(name), args...)
}
