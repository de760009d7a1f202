// Package process is the process object: its facts, environment, signals and standard streams.
package process

import (
	"embed"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

// Scripts holds the package's JavaScript.
//
//go:embed *.js
var Scripts embed.FS

type process struct {
	*realm.Realm
	loadList *goja.Object
	fatal    func(thrown goja.Value)
	signals  map[string]chan os.Signal
}

// Bindings lists the package's bindings. loadList is process.moduleLoadList. If fatal is not nil, it gets an uncaught
// exception in place of standard error.
func Bindings(loadList *goja.Object, fatal func(thrown goja.Value)) realm.Table {
	return realm.Table{"stdio": stdioBinding, "process": func(r *realm.Realm) realm.Exports {
		return (&process{r, loadList, fatal, map[string]chan os.Signal{}}).binding()
	}}
}

func (p *process) binding() realm.Exports {
	p.ProcessEnv = p.environment()
	return realm.Exports{
		"moduleLoadList": p.loadList,
		"role":           string(p.Role),
		"version":        p.Release.String(),
		"platform":       runtime.GOOS,
		"arch":           strings.Replace(runtime.GOARCH, "amd64", "x64", 1),
		"pid":            os.Getpid(),
		"ppid":           os.Getppid(),
		"execPath":       p.Host.ExecPath,
		"argv0":          p.Options.Argv0,
		"argv":           append([]string{p.Host.ExecPath}, p.Options.Args...),
		"execArgv":       p.Options.ExecArgv,
		"env":            p.ProcessEnv,
		"ids":            func() []any { return []any{os.Getuid(), os.Geteuid(), os.Getgid(), os.Getegid()} },
		"groups":         os.Getgroups,
		"elapsed":        func() int64 { return int64(time.Since(p.Root.Born)) },
		"gc":             runtime.GC,
		"usage":          usage,
		"cwd":            p.cwd,
		"chdir":          p.chdir,
		"umask":          p.umask,
		"exit":           p.exit,
		"kill":           p.kill,
		"listen":         p.listen,
		"signalNumber":   func(name string) int { return int(unix.SignalNum(name)) },
		"reportFatal": func(thrown goja.Value) bool {
			if p.fatal != nil {
				p.fatal(thrown)
			}
			return p.fatal != nil
		},
	}
}

// exit ends this realm alone. Only a whole program's status is cut to a byte.
func (p *process) exit(code int32) {
	if p.Role == realm.RoleMain {
		code &= 0xff
	}
	p.Stop(&realm.Exit{Code: int(code)})
}

func (p *process) cwd() (string, error) {
	dir, err := p.Host.Cwd()
	if err != nil {
		return "", nodeerr.System(err, "uv_cwd")
	}
	return dir, nil
}

func (p *process) chdir(to string) error {
	from, _ := p.Host.Cwd()
	if err := p.Host.Chdir(to); err != nil {
		return nodeerr.System(err, "chdir", from, to)
	}
	return nil
}

// umask gives the file mode mask, and sets it unless mask is negative. Even reading it changes it for a moment, for
// the whole process, so an embedded program may do neither.
func (p *process) umask(mask int) (int, error) {
	if !p.Host.OwnsProcess {
		return 0, nodeerr.New("ERR_GONODE_UNSUPPORTED", "process.umask in an embedded runtime")
	}
	old := syscall.Umask(max(mask, 0))
	if mask < 0 {
		syscall.Umask(old)
	}
	return old, nil
}

// usage gives user and system time in microseconds, then bytes held, bytes of heap, and bytes of heap in use.
func usage() ([]any, error) {
	var cpu syscall.Rusage
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &cpu)
	return []any{cpu.Utime.Nano() / 1e3, cpu.Stime.Nano() / 1e3, memory.Sys - memory.HeapReleased,
		memory.HeapSys - memory.HeapReleased, memory.HeapAlloc}, err
}

// kill delivers a signal that the program sends to itself without the operating system, so that a host that embeds
// gonode is never hit. Other processes are in reach only of a program that may start some.
func (p *process) kill(pid int, sig syscall.Signal, catchable bool) error {
	harmless := []syscall.Signal{0, syscall.SIGCHLD, syscall.SIGCONT, syscall.SIGPIPE, syscall.SIGURG,
		syscall.SIGWINCH, syscall.SIGXFSZ}
	name := unix.SignalName(sig)
	switch {
	case pid != os.Getpid() && !p.Host.Spawn:
		return nodeerr.Syscall(syscall.EPERM, "kill")
	case pid != os.Getpid():
		if err := syscall.Kill(pid, sig); err != nil {
			return nodeerr.Syscall(err, "kill")
		}
	case sig != 0 && name == "":
		return nodeerr.Syscall(syscall.EINVAL, "kill")
	case catchable && p.Root.Heard.Load()&(1<<sig) != 0:
		p.deliver(name, sig)
	case !slices.Contains(harmless, sig):
		p.Root.Stop(&realm.Exit{Code: 128 + int(sig), Signal: sig})
	}
	return nil
}

func (p *process) deliver(name string, sig syscall.Signal) {
	// A listener does not keep the loop alive, and neither does its signal.
	p.Root.Loop.Offer(func() { p.Root.Enter(realm.DeliverSignal, name, int(sig)) })
}

// listen starts or stops passing a signal of this process to the program.
func (p *process) listen(name string, on bool) error {
	sig := unix.SignalNum(name)
	if on && (sig == syscall.SIGKILL || sig == syscall.SIGSTOP) {
		return nodeerr.Syscall(syscall.EINVAL, "uv_signal_start")
	}
	if p.Heard.And(^(1 << sig)); on {
		p.Heard.Or(1 << sig)
	}
	received := p.signals[name]
	switch {
	case !on && received != nil:
		signal.Stop(received)
		close(received)
		delete(p.signals, name)
	case on && received == nil && p.Host.OwnsProcess && p.Role == realm.RoleMain:
		received = make(chan os.Signal, 1)
		p.signals[name] = received
		signal.Notify(received, sig)
		go func() {
			for range received {
				p.deliver(name, sig)
			}
		}()
	}
	return nil
}

// environment is process.env: a proxy, because it turns every value into a string and is shared with other realms.
func (p *process) environment() *goja.Object {
	env := p.Host.Env
	set := func(name string, value goja.Value) bool {
		env.Set(name, p.Call(p.Primordial("StringPrototypeConcat"), "", value).String())
		return true
	}
	proxy := p.VM.NewProxy(p.VM.NewObject(), &goja.ProxyTrapConfig{
		Get: func(target *goja.Object, name string, _ goja.Value) goja.Value {
			if value, ok := env.Get(name); ok {
				return p.VM.ToValue(value)
			}
			return target.Get(name)
		},
		Has: func(target *goja.Object, name string) bool {
			_, ok := env.Get(name)
			return ok || target.Get(name) != nil
		},
		Set: func(_ *goja.Object, name string, value, _ goja.Value) bool { return set(name, value) },
		SetSym: func(*goja.Object, *goja.Symbol, goja.Value, goja.Value) bool {
			panic(p.VM.NewTypeError("Cannot convert a Symbol value to a string"))
		},
		DefineProperty: func(_ *goja.Object, name string, d goja.PropertyDescriptor) bool {
			if d.Getter != nil || d.Setter != nil {
				p.Throw(nodeerr.New("ERR_INVALID_OBJECT_DEFINE_PROPERTY/accessor"))
			}
			if d.Value == nil || !d.Writable.Bool() || !d.Enumerable.Bool() || !d.Configurable.Bool() {
				p.Throw(nodeerr.New("ERR_INVALID_OBJECT_DEFINE_PROPERTY"))
			}
			return set(name, d.Value)
		},
		DeleteProperty: func(_ *goja.Object, name string) bool {
			env.Delete(name)
			return true
		},
		PreventExtensions: func(*goja.Object) bool { return false },
		OwnKeys:           func(*goja.Object) *goja.Object { return p.Value(env.Names()).(*goja.Object) },
		GetOwnPropertyDescriptor: func(_ *goja.Object, name string) goja.PropertyDescriptor {
			value, ok := env.Get(name)
			if !ok {
				return goja.PropertyDescriptor{}
			}
			yes := goja.FLAG_TRUE
			return goja.PropertyDescriptor{Value: p.VM.ToValue(value), Writable: yes, Enumerable: yes, Configurable: yes}
		},
	})
	return p.VM.ToValue(proxy).(*goja.Object)
}
