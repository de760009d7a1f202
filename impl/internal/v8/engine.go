package v8

import (
	_ "embed"
	"sync"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"

	"github.com/nodediff/nodediff/impl/internal/release"
	v8err "github.com/nodediff/nodediff/impl/internal/v8/errors"
	"github.com/nodediff/nodediff/impl/internal/v8/language"
	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/module"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

var (
	//go:embed boot.js
	bootSource string
	//go:embed async.js
	asyncSource string

	prelude      = sync.OnceValues(lower.Prelude)
	bootProgram  = own(parse.Source{Name: lower.OwnName, Text: bootSource}, "guard")
	asyncProgram = own(parse.Source{Name: lower.OwnName, Text: asyncSource, Late: true}, "intrinsics")
)

func own(src parse.Source, parameters ...string) func() *lower.Program {
	return sync.OnceValue(func() *lower.Program { return peek.Must(lower.Own(src, parameters)) })
}

// Programs lists the engine's own scripts.
func Programs() []*Program { return []*Program{bootProgram(), asyncProgram()} }

// Importer gives a promise for a dynamic import.
type Importer = func(referrer string, specifier, attributes goja.Value) goja.Value

// Engine extends one runtime. Only the runtime's goroutine may use it.
type Engine struct {
	*module.Linker
	// Errors gives the runtime's errors V8's words and stacks.
	Errors *v8err.Errors
	// Import serves import(). The referrer is the Source.Name of the calling code, the specifier is a string, and
	// attributes is an object of strings with no prototype. It returns a promise of the namespace.
	// If it is nil, import() rejects.
	Import Importer
	// ImportSource serves import.source() likewise, with a promise of the module's Source.
	ImportSource Importer
	// RefusesEval makes eval and the function constructors throw.
	RefusesEval bool

	vm         *goja.Runtime
	global     *goja.Object // as goja made it
	home       *Engine      // itself, unless it is a further context
	machine    *peek.Machine
	enter      goja.Callable // calls the guard, which calls entering
	entering   func()
	stack      [64]goja.Value
	eval       evaluation
	release    release.Release
	intrinsics *goja.Object // what boot.js returns
	async      *goja.Object // what async.js returns, once it has run
}

// New prepares vm, on which nothing may have run yet. It panics if Check fails.
func New(vm *goja.Runtime, r release.Release) *Engine {
	e := &Engine{vm: vm, release: r, machine: peek.Of(vm)}
	e.home, e.Errors = e, v8err.New(vm, e.machine, r)
	e.install(e.Errors.Guard(func() { e.entering() }))
	return e
}

func (e *Engine) install(guard goja.Value) {
	vm, r := e.vm, e.release
	e.global = vm.GlobalObject()
	vm.SetParserOptions(parser.WithDisableSourceMaps)
	e.intrinsics = peek.Invoke(peek.Must(e.machine.Run(bootProgram().Code)), guard).(*goja.Object)
	e.enter, _ = goja.AssertFunction(e.intrinsics.Get("enter"))
	e.Linker = module.NewLinker(vm, e.machine, r, e.Errors, e.intrinsics, e.asyncHelpers)

	helpers := vm.CreateObject(nil)
	for name, helper := range map[string]peek.Native{
		"importer": e.importer, "newTarget": e.newTarget,
		"unassignable": func(call goja.FunctionCall) goja.Value {
			panic(e.Errors.New("ReferenceError", call.Argument(0).String()))
		},
		"arrive": func(goja.FunctionCall) goja.Value {
			e.throwSyntax(e.machine.Arrive())
			return nil
		},
	} {
		peek.Raise(helpers.Set(name, helper))
	}
	e.installEval(helpers)
	async := vm.ToValue(func(goja.FunctionCall) goja.Value { return e.asyncHelpers() })
	peek.Raise(helpers.DefineAccessorProperty("async", async, nil, goja.FLAG_FALSE, goja.FLAG_FALSE))
	peek.Invoke(peek.Must(e.machine.Run(peek.Must(prelude()))), helpers)
	language.Match(vm, r, language.Engine{
		Run: e.Run, NewError: e.Errors.New, CheckJSON: e.Errors.CheckJSON, Machine: e.machine,
	}, helpers)
}

// Enter is the way into the runtime: inside fn, a stack overflow is a RangeError that scripts can catch. The error is
// what fn threw, or an interrupt. Calls may nest, and the outermost runs the promise jobs that are left.
func (e *Engine) Enter(fn func()) error {
	if e = e.home; e.machine.Depth() == 0 {
		return e.Begin(func() {
			thrown := e.vm.Try(fn)
			if e.RunJobs(); thrown != nil {
				panic(thrown)
			}
		})
	}
	e.entering = fn
	_, err := e.enter(goja.Undefined())
	peek.KeepRoom(e.vm)
	return err
}

// Begin is a cheaper Enter, for when no JavaScript is running and fn sees to RunJobs itself.
func (e *Engine) Begin(fn func()) error {
	e.entering = fn
	e.machine.LendStack(&e.stack)
	_, err := e.enter(goja.Undefined())
	clear(e.stack[:])
	return err
}

// RunJobs runs promise jobs until none is left. Call it inside Enter. As in V8, it does nothing inside a job.
func (e *Engine) RunJobs() { e.machine.RunJobs() }

// Aside runs fn as if no job were running, for Go code that must wait for a promise in the middle of a script.
func (e *Engine) Aside(fn func()) { e.machine.Aside(fn) }

// BetweenJobs has RunJobs call fn before its first job and after each.
func (e *Engine) BetweenJobs(fn func()) { e.machine.BetweenJobs(fn) }

// WrapThenableJobs replaces the newly queued jobs of which goja does not tell its async context tracker.
func (e *Engine) WrapThenableJobs(wrap func(job func()) func()) { e.machine.WrapThenableJobs(wrap) }

// Run gives the completion value of a script, or the function that a function body was compiled to.
func (e *Engine) Run(p *lower.Program) (result goja.Value, err error) {
	e.Errors.Register(p)
	err = e.Enter(func() { result = peek.Must(e.machine.Run(p.Code)) })
	return result, err
}

func (e *Engine) asyncHelpers() *goja.Object {
	if e.async == nil {
		peek.Raise(e.intrinsics.Set("disposes", e.release.Has(release.Disposal)))
		peek.Raise(e.intrinsics.Set("closesSyncIterators", e.release.Has(release.ForAwaitClosesOnRejection)))
		peek.Raise(e.intrinsics.Set("createAsyncGenerator", func(call goja.FunctionCall) goja.Value {
			newTarget, _ := call.This.(*goja.Object)
			return e.createFunction("async function*", call.Arguments, newTarget)
		}))
		e.async = peek.Invoke(peek.Must(e.machine.Run(asyncProgram().Code)), e.intrinsics).(*goja.Object)
	}
	return e.async
}

// newTarget takes what goja has for new.target in the calling function, and gives what it is.
func (e *Engine) newTarget(call goja.FunctionCall) goja.Value {
	if e.machine.CallerTrustsTarget() {
		return call.Argument(0)
	}
	return goja.Undefined()
}
