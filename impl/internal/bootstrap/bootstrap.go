// Package bootstrap turns an empty runtime into Node's: primordials, the binding loaders, the built-in module loader,
// process and the globals. It then drives the program from its main script to its exit.
package bootstrap

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/ahead"
	"github.com/nodediff/nodediff/impl/internal/builtins/intl"
	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/loop"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/resolve"
	"github.com/nodediff/nodediff/impl/internal/startup"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// Config describes the realm to make.
type Config struct {
	Host    *host.Host
	Release release.Release
	Options *startup.Options
	Ahead   ahead.Options
	// Modules are the host's built-in modules, by their ids. One with the id of Node's own replaces that for user code.
	// Linked is what process._linkedBinding offers. Each realm builds its own of both, on its own goroutine.
	Modules, Linked map[string]Builder
	// Fatal, if set, gets an uncaught exception in place of standard error.
	Fatal func(thrown goja.Value)

	role     realm.Role
	root     *realm.Realm
	bindings realm.Table
}

// Builder fills in the exports of a module.
type Builder func(r *realm.Realm, module *goja.Object)

// Node is a bootstrapped realm.
type Node struct {
	*realm.Realm
	config     Config
	home       *Node // if this is a context, the realm that it is of
	primordial *goja.Object
	process    *goja.Object
	loadList   *goja.Object
	bindings   map[string]goja.Value
	builtins   map[string]*goja.Object // the `module` of each built-in that has started to load
	hosted     map[string]*goja.Object // the same for Config.Modules
	binders    realm.Table
	enter      goja.Value // realm.EnterCallback
	next       func()     // what callNext calls
	callNext   goja.Value
}

// eager lists the built-ins that running a CommonJS file needs, in the order in which they start to load.
const eager = `internal/bootstrap/node internal/event_emitter internal/events/symbols internal/bootstrap/lazy
 internal/tasks internal/bootstrap/globals timers internal/main/run_main_module internal/modules/cjs/loader
 internal/modules/cjs/module internal/bootstrap/safe_collections internal/modules/cjs/require
 internal/modules/cjs/resolution internal/modules/cjs/formats internal/console`

// compileEager has other cores compile what a start needs while this one sets up the runtime.
func compileEager() *ahead.Pool[error] {
	var pool ahead.Pool[error]
	for _, id := range slices.Backward(strings.Fields(eager)) {
		pool.Add(id, func() error {
			_, err := compiled(id) // It keeps the result, and gives an error again where the built-in is loaded.
			return err
		})
	}
	return &pool
}

// Prepare begins to compile what New will need, and returns at once.
func Prepare() { compileEager() }

// New bootstraps a realm. No user code has run when it returns.
func New(config Config) *Node {
	compiling := compileEager()
	vm := goja.New()
	n := &Node{config: config, bindings: map[string]goja.Value{}, builtins: map[string]*goja.Object{}}
	n.Realm = &realm.Realm{
		VM: vm, Engine: v8.New(vm, config.Release), Loop: loop.New(),
		Host: config.Host, Release: config.Release, Options: config.Options, Ahead: config.Ahead,
		Role: config.role, Root: config.root, Require: n.require, Fork: n.fork, NewContext: n.newContext, Finish: n.Finish,
	}
	if n.Root == nil {
		n.Root, n.Born = n.Realm, time.Now()
		n.Loop.OnClose(n.Host.CloseFiles)
	}
	n.Loop.OnClose(compiling.Close)
	n.Resolver = resolve.New(config.Host.FS, config.Release, resolve.Options{
		PreserveSymlinks:     n.Options.Bool("--preserve-symlinks"),
		PreserveSymlinksMain: n.Options.Bool("--preserve-symlinks-main"),
		IsBuiltin:            n.isPublic,
		JSONError:            n.Engine.Errors.JSONMessage,
		Warn: func(message, code string) {
			n.Call(n.process.Get("emitWarning"), message, "DeprecationWarning", code)
		},
	})
	n.process, n.loadList = vm.NewObject(), vm.NewArray()
	n.furnish()
	n.Loop.Enter = n.callback
	if err := n.Engine.Enter(n.start); err != nil {
		panic(fmt.Sprintf("gonode cannot bootstrap: %v", err))
	}
	return n
}

// furnish prepares what built-in modules need.
func (n *Node) furnish() {
	intl.Install(n.Realm)
	primordials := newPrimordials(n.Realm)
	n.Primordial, n.primordial = primordials.Get, n.VM.NewDynamicObject(primordials)
	n.binders, n.hosted = n.allBindings(), map[string]*goja.Object{}
	n.Engine.Import = func(referrer string, specifier, options goja.Value) goja.Value {
		return n.Enter(realm.ImportDynamically, referrer, specifier, options)
	}
	n.Engine.ImportSource = func(referrer string, specifier, options goja.Value) goja.Value {
		return n.Enter(realm.ImportDynamically, referrer, specifier, options, true)
	}
}

func (n *Node) start() {
	n.require("internal/bootstrap/node")
	attempt := n.Function(realm.AttemptTask)
	n.enter = n.Function(realm.EnterCallback)
	n.Loop.Attempt = func(fn func()) bool { return n.Call(attempt, n.thunk(fn)).ToBoolean() }
}

func (n *Node) fork(seed realm.Seed) *realm.Realm {
	config := n.config
	config.Host, config.Options, config.Fatal = seed.Host, seed.Options, seed.Fatal
	config.role, config.root, config.bindings = seed.Role, n.Root, seed.Bindings
	return New(config).Realm
}
