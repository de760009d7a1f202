// Package gonode runs JavaScript from Go with Node's module system: CommonJS, ES modules, package.json and the
// built-ins that loading real packages needs. The engine is goja.
//
// Runtimes share nothing that can change, so any number may run at once, each on one goroutine at a time.
package gonode

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/ahead"
	"github.com/nodediff/nodediff/impl/internal/bootstrap"
	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/startup"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// Options configure a Runtime. The zero value gives Node 24 on the host's disk and working folder, with no
// environment, no input, discarded output and no child processes.
type Options struct {
	// FS holds the modules and every other file that scripts can see, read-only, with its root at "/".
	// It is read from several goroutines at once. If nil, the host's file system is used.
	FS fs.FS
	// Dir is the working folder. If empty, it is the root of FS, or else the host's working folder.
	Dir string
	// Args follow the script in process.argv.
	Args []string
	// Flags are Node's options, such as "--conditions=worker" or "--require=./setup.js".
	Flags []string
	// Env is process.env, as "NAME=value" entries. The runtime works on a copy.
	Env []string
	// Stdin is empty if nil. Stdout and Stderr discard if nil.
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Release is the Node major to behave as: "20", "22", "24" or "26". If empty, it is "24".
	Release string
	// Modules are built-in modules of the host's own, by the name that require and import take.
	Modules map[string]Exports
	// Bindings are what process._linkedBinding gives, by name.
	Bindings map[string]Exports
	// AllowChildProcesses lets scripts start programs and signal other processes. A child process is not confined
	// to FS.
	AllowChildProcesses bool
	// Cache shares compiled modules with the other runtimes that are given it. If nil, the runtime compiles its own.
	Cache *Cache
}

// Cache spares runtimes that load the same modules from compiling them again, which is most of the cost of loading.
// It holds code, never values: each runtime still reads every file, compares its text, and runs it afresh. A Cache
// keeps one version of each file for as long as it is referenced. The zero value is ready, and any number of runtimes
// may use it at once.
type Cache struct{ programs ahead.Cache }

// Exports are the members of a module written in Go. Values and the parameters and results of functions are converted
// as goja converts them; a function's trailing error is thrown, and reaches the host again as the Error's cause.
// Functions run on the goroutine that called the Runtime, and must not call that Runtime.
type Exports map[string]any

// Runtime is one Node program: its globals, module caches and event loop. Its methods, and those of its Values, must
// not be called concurrently.
//
// The program ends when Run returns, a script calls process.exit, an exception goes uncaught, or the context of a
// running call ends. From then on every call fails with ErrEnded.
type Runtime struct {
	node      *bootstrap.Node
	preloaded bool
	uncaught  *Error
}

// ErrEnded is the error of a call to a Runtime whose program has ended.
var ErrEnded = errors.New("gonode: the program has ended")

// New starts a runtime, without running any script. The caller must Close it.
func New(opts Options) (*Runtime, error) {
	if err := v8.Check(); err != nil {
		return nil, fmt.Errorf("gonode: %w", err)
	}
	rel, err := release.Parse(opts.Release)
	if err != nil {
		return nil, fmt.Errorf("gonode: %w", err)
	}
	h, err := newHost(opts)
	if err != nil {
		return nil, fmt.Errorf("gonode: working folder %q: %w", opts.Dir, err)
	}
	options, err := startup.Parse(slices.Concat([]string{"node"}, opts.Flags), h, rel)
	if err != nil {
		return nil, fmt.Errorf("gonode: %w", err)
	}
	if len(options.Args) > 0 {
		return nil, fmt.Errorf("gonode: %q in Flags is not an option: put it in Args", options.Args[0])
	}
	options.Args = slices.Concat([]string{"-"}, opts.Args)
	r := &Runtime{}
	config := bootstrap.Config{
		Host: h, Release: rel, Options: options, Modules: table(opts.Modules), Linked: table(opts.Bindings),
		Fatal: func(thrown goja.Value) { r.uncaught = r.describe(thrown) },
	}
	if opts.Cache != nil {
		config.Ahead.Cache = &opts.Cache.programs
	}
	r.node = bootstrap.New(config)
	return r, nil
}

func newHost(opts Options) (*host.Host, error) {
	files, dir := host.Disk(), "/"
	if opts.FS != nil {
		files = host.FromFS(opts.FS)
	} else if !path.IsAbs(opts.Dir) {
		var err error
		if dir, err = os.Getwd(); err != nil {
			return nil, err
		}
	}
	h := host.New(files, dir, opts.Env)
	// An embedded runtime has no binary that could be started again.
	h.Spawn, h.ExecPath = opts.AllowChildProcesses, "/nonexistent/bin/node"
	if opts.Stdin != nil {
		h.Stdin = opts.Stdin
	}
	if opts.Stdout != nil {
		h.Stdout = opts.Stdout
	}
	if opts.Stderr != nil {
		h.Stderr = opts.Stderr
	}
	return h, h.Chdir(path.Clean(opts.Dir))
}

func table(modules map[string]Exports) map[string]bootstrap.Builder {
	bindings := map[string]bootstrap.Builder{}
	for name, exports := range modules {
		members := realm.Exports(maps.Clone(exports))
		bindings[name] = func(r *realm.Realm, module *goja.Object) { r.Define(module, "exports", members) }
	}
	return bindings
}

// Close ends the program without running its exit listeners, and releases its files, children and goroutines.
// Closing twice is harmless.
func (r *Runtime) Close() { r.node.Loop.Close() }

// Run executes entry as `node entry` does, and returns when no work is left or ctx ends. The error is nil for exit
// status 0, an *Error for an uncaught exception, an *ExitError for any other status, or the cause of ctx's end.
func (r *Runtime) Run(ctx context.Context, entry string) error {
	return r.program(ctx, "runFile", entry)
}

// RunSource is Run for source text, as `node -e` runs it: an ES module if it has that syntax, or else a script that
// has require.
func (r *Runtime) RunSource(ctx context.Context, source string) error {
	return r.program(ctx, "runText", source)
}

func (r *Runtime) program(ctx context.Context, how, what string) error {
	err := r.during(ctx, func() {
		r.node.Invoke(realm.Embedded(how), what)
		r.node.Finish()
	})
	if exit, ok := errors.AsType[*ExitError](err); ok && exit.Code == 0 {
		return nil
	}
	return err
}

// Require loads a module as require does in a file of the working folder, and gives its exports.
func (r *Runtime) Require(ctx context.Context, id string) (Value, error) {
	return r.await(ctx, "requireModule", id)
}

// Import loads a module as import() does in a file of the working folder, and gives its namespace once its top-level
// await has finished.
func (r *Runtime) Import(ctx context.Context, specifier string) (Value, error) {
	return r.await(ctx, "importModule", specifier)
}

// during runs work, stopping it if ctx ends. It gives the reason if the program ended meanwhile.
func (r *Runtime) during(ctx context.Context, work func()) error {
	if r.node.Loop.Err() != nil {
		return ErrEnded
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	defer context.AfterFunc(ctx, func() { r.node.Stop(context.Cause(ctx)) })()
	if !r.preloaded {
		r.preloaded = true
		r.node.Invoke(realm.Preload)
	}
	work()
	err := r.node.Loop.Err()
	if err != nil {
		r.Close()
	}
	if r.uncaught != nil {
		return r.uncaught
	}
	if exit, ok := errors.AsType[*realm.Exit](err); ok {
		return &ExitError{Code: exit.Code}
	}
	return err
}
