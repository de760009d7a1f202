// Package realm is what bindings share: one JavaScript runtime with its loop, host and options, and the conversions
// between Go and JavaScript. Package bootstrap fills a realm with Node's globals.
package realm

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/ahead"
	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/loop"
	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/resolve"
	"github.com/nodediff/nodediff/impl/internal/startup"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// Realm belongs to one goroutine at a time. Only Stop may be called from others.
type Realm struct {
	VM       *goja.Runtime
	Engine   *v8.Engine
	Loop     *loop.Loop
	Host     *host.Host
	Release  release.Release
	Options  *startup.Options
	Resolver *resolve.Resolver
	Ahead    ahead.Options

	// ProcessEnv is process.env. It is made of a Proxy, which scripts must not find out.
	ProcessEnv *goja.Object
	// Role is what the realm is for, and Root is the main realm of its program, which may be itself.
	Role Role
	Root *Realm
	// Born is when Root was made. Heard has the bit of each signal that Root listens for.
	Born  time.Time
	Heard atomic.Uint64
	// Require loads a built-in module, internal or public, and throws if that fails. Call it inside Loop.Enter.
	Require func(id string) *goja.Object
	// NewContext makes a realm on the same thread and loop, with only the language's globals. Values pass between
	// the two as they are. If it keeps its promise jobs, only its Engine.RunJobs runs them. Call it inside Loop.Enter.
	NewContext func(keepsJobs bool) *Realm
	// Primordial gives an intrinsic as it was before user code ran, by its name in `primordials`.
	Primordial func(name string) goja.Value
	// Fork bootstraps another realm of the same program, on any goroutine. The caller runs its loop, and closes it.
	Fork func(Seed) *Realm
	// Finish runs the loop until beforeExit adds no more work, and then exits.
	Finish func()

	limit           context.Context // that of the innermost script with a timeout
	codedPrototypes map[nodeerr.Class]*goja.Object
	scopes          *scopes
}

// Exports is what a binding offers: values, nested Exports, and Go functions. A function's trailing error is thrown.
type Exports map[string]any

// Binding builds a binding's exports on first use.
type Binding func(r *Realm) Exports

// Table names bindings.
type Table map[string]Binding

// Exit is the cause with which a program stops its own realm.
type Exit struct {
	Code   int
	Signal syscall.Signal // if not 0, the program sent itself this fatal signal
}

func (e *Exit) Error() string { return fmt.Sprintf("exit status %d", e.Code) }

// Source names a text, to be compiled as the realm's release would.
func (r *Realm) Source(name, text string) v8.Source {
	return v8.Source{Name: name, Text: text, Release: r.Release}
}

// Stop ends the realm at once, even inside an endless loop: no finally block or pending job runs.
func (r *Realm) Stop(cause error) {
	r.Loop.Stop(cause)
	r.VM.Interrupt(cause)
}

// Post calls a JavaScript function in the loop's next poll phase.
func (r *Realm) Post(fn goja.Value) { r.Loop.Post(func() { r.Call(fn) }) }

// Context ends when the running script must: at Stop, or at a timeout. It is for work that goja cannot interrupt.
func (r *Realm) Context() context.Context {
	if r.limit != nil {
		return r.limit
	}
	return r.Loop.Context()
}

// WithTimeout calls fn, and stops it after some milliseconds. Calls may nest, and share the runtime's one interrupt.
func (r *Realm) WithTimeout(fn goja.Callable, milliseconds int64) (goja.Value, error) {
	outer, signalled := r.limit, make(chan struct{})
	limit, cancel := context.WithTimeout(r.Context(), time.Duration(milliseconds)*time.Millisecond)
	defer cancel()
	disarm := context.AfterFunc(limit, func() {
		r.VM.Interrupt(context.Cause(limit))
		close(signalled)
	})
	r.limit = limit
	result, err := fn(goja.Undefined())
	if r.limit = outer; disarm() {
		return result, err
	}
	<-signalled
	r.VM.ClearInterrupt()
	// Clearing also drops an interrupt that came from elsewhere meanwhile.
	if cause := context.Cause(r.Context()); cause != nil {
		r.VM.Interrupt(cause)
	} else if _, stopped := errors.AsType[*goja.InterruptedError](err); stopped {
		return nil, nodeerr.New("ERR_SCRIPT_EXECUTION_TIMEOUT", milliseconds)
	}
	return result, err
}
