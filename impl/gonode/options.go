package gonode

import (
	"io"
	"io/fs"
	"os"
	"path"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/ahead"
	"github.com/nodediff/nodediff/impl/internal/host"
)

// Options configure a Runtime. The zero value gives Node 24, which can read the host's disk from its working folder
// but not change it, with no environment, no input, discarded output and no child processes.
type Options struct {
	// FS holds the modules and every other file that scripts can see, read-only, with its root at "/".
	// It is read from several goroutines at once. If nil, the host's file system is used, except for the files of
	// running processes, such as /proc/self/environ.
	FS fs.FS
	// Dir is the working folder. If empty, it is the root of FS, or else the host's working folder.
	Dir string
	// Args follow the script in process.argv.
	Args []string
	// Flags are Node's options, such as "--conditions=worker" or "--require=./setup.js".
	Flags []string
	// Env is process.env, as "NAME=value" entries. The runtime works on a copy.
	Env []string
	// Stdin is empty if nil. Stdout and Stderr discard if nil. They are called from goroutines of the runtime's, one
	// write at a time, so that a context can end a script that waits for them. A blocked call then outlives the runtime.
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Release is the Node major to behave as: "20", "22", "24" or "26". If empty, it is "24".
	Release string
	// Modules are built-in modules of the host's own, by the name that require and import take. To replace one that
	// gonode has, for scripts but not for the other built-ins, give its name with "node:" in front.
	Modules map[string]Exports
	// Loaders are more such modules, in the shape of goja_nodejs's require.ModuleLoader. One is called when a script
	// first asks for its module, in each runtime and in each of its threads, and fills or replaces module.exports.
	// It gets goja's own conversions, and a global require.
	Loaders map[string]func(vm *goja.Runtime, module *goja.Object)
	// Bindings are what process._linkedBinding gives, by name.
	Bindings map[string]Exports
	// AllowWrites lets scripts change the host's file system, with the host's rights. An FS stays read-only.
	AllowWrites bool
	// AllowChildProcesses lets scripts start programs and signal other processes. A child process is held back by
	// neither FS nor AllowWrites.
	AllowChildProcesses bool
	// Cache shares compiled modules with the other runtimes that are given it. If nil, the runtime compiles its own.
	Cache *Cache
}

// Cache spares runtimes that load the same modules from compiling them again, which is most of the cost of loading.
// It holds code, never values: each runtime still reads every file, compares its text, and runs it afresh.
// The zero value is ready, and any number of runtimes may use it at once.
type Cache struct {
	// Limit is how many bytes of source text to keep compiled, at up to 20 bytes of memory each. If 0, it is 1 MiB.
	// The modules that were used least recently go first. Those that were used since the fourth newest runtime started
	// are kept beyond the limit, up to 16 MiB in all. Set it before the Cache is used.
	Limit int

	programs ahead.Cache
}

func newHost(opts Options, done <-chan struct{}) (*host.Host, error) {
	files, dir := host.Confined(opts.AllowWrites, done), "/"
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
	h.SetStreams(opts.Stdin, opts.Stdout, opts.Stderr)
	return h, h.Chdir(path.Clean(opts.Dir))
}
