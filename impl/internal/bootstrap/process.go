package bootstrap

import (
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

func (n *Node) processBinding(r *realm.Realm) realm.Exports {
	started := time.Now()
	r.ProcessEnv = n.environment()
	return realm.Exports{
		"moduleLoadList": n.loadList,
		"version":        r.Release.String(),
		"platform":       runtime.GOOS,
		"arch":           strings.Replace(runtime.GOARCH, "amd64", "x64", 1),
		"pid":            os.Getpid(),
		"ppid":           os.Getppid(),
		"execPath":       r.Host.ExecPath,
		"argv0":          r.Options.Argv0,
		"argv":           append([]string{r.Host.ExecPath}, r.Options.Args...),
		"execArgv":       r.Options.ExecArgv,
		"env":            r.ProcessEnv,
		"ids":            func() []any { return []any{os.Getuid(), os.Geteuid(), os.Getgid(), os.Getegid()} },
		"groups":         os.Getgroups,
		"elapsed":        func() int64 { return int64(time.Since(started)) },
		"usage":          usage,
		"cwd":            n.cwd,
		"chdir":          n.chdir,
		"umask":          n.umask,
		"exit":           func(code int) { r.Stop(&realm.Exit{Code: code & 0xff}) },
		"kill":           n.kill,
		"listen":         n.listen,
		"signalNumber":   func(name string) int { return int(unix.SignalNum(name)) },
		"reportFatal": func(thrown goja.Value) bool {
			if n.config.Fatal != nil {
				n.config.Fatal(thrown)
			}
			return n.config.Fatal != nil
		},
	}
}

func (n *Node) cwd() (string, error) {
	dir, err := n.Host.Cwd()
	if err != nil {
		return "", nodeerr.System(err, "uv_cwd")
	}
	return dir, nil
}

func (n *Node) chdir(to string) error {
	from, _ := n.Host.Cwd()
	if err := n.Host.Chdir(to); err != nil {
		return nodeerr.System(err, "chdir", from, to)
	}
	return nil
}

// umask gives the file mode mask, and sets it unless mask is negative. Even reading it changes it for a moment, for
// the whole process, so an embedded program may do neither.
func (n *Node) umask(mask int) (int, error) {
	if !n.Host.OwnsProcess {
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
func (n *Node) kill(pid int, sig syscall.Signal, listening bool) error {
	harmless := []syscall.Signal{0, syscall.SIGCHLD, syscall.SIGCONT, syscall.SIGPIPE, syscall.SIGURG,
		syscall.SIGWINCH, syscall.SIGXFSZ}
	name := unix.SignalName(sig)
	switch {
	case pid != os.Getpid() && !n.Host.Spawn:
		return nodeerr.Syscall(syscall.EPERM, "kill")
	case pid != os.Getpid():
		if err := syscall.Kill(pid, sig); err != nil {
			return nodeerr.Syscall(err, "kill")
		}
	case sig != 0 && name == "":
		return nodeerr.Syscall(syscall.EINVAL, "kill")
	case listening:
		n.deliver(name, sig)
	case !slices.Contains(harmless, sig):
		n.Stop(&realm.Exit{Code: 128 + int(sig), Signal: sig})
	}
	return nil
}

func (n *Node) deliver(name string, sig syscall.Signal) {
	// A listener does not keep the loop alive, and neither does its signal.
	n.Loop.Offer(func() { n.Call(n.require("internal/process/methods").Get("deliver"), name, int(sig)) })
}

// listen starts or stops passing a signal of this process to the program.
func (n *Node) listen(name string, on bool) error {
	sig := unix.SignalNum(name)
	if on && (sig == syscall.SIGKILL || sig == syscall.SIGSTOP) {
		return nodeerr.Syscall(syscall.EINVAL, "uv_signal_start")
	}
	received := n.signals[name]
	switch {
	case !on && received != nil:
		signal.Stop(received)
		close(received)
		delete(n.signals, name)
	case on && received == nil && n.Host.OwnsProcess && !n.Forked:
		received = make(chan os.Signal, 1)
		n.signals[name] = received
		signal.Notify(received, sig)
		go func() {
			for range received {
				n.deliver(name, sig)
			}
		}()
	}
	return nil
}

// environment is process.env: a proxy, because it turns every value into a string and is shared with other realms.
func (n *Node) environment() *goja.Object {
	env := n.Host.Env
	set := func(name string, value goja.Value) bool {
		env.Set(name, n.Call(n.Primordial("StringPrototypeConcat"), "", value).String())
		return true
	}
	proxy := n.VM.NewProxy(n.VM.NewObject(), &goja.ProxyTrapConfig{
		Get: func(target *goja.Object, name string, _ goja.Value) goja.Value {
			if value, ok := env.Get(name); ok {
				return n.VM.ToValue(value)
			}
			return target.Get(name)
		},
		Has: func(target *goja.Object, name string) bool {
			_, ok := env.Get(name)
			return ok || target.Get(name) != nil
		},
		Set: func(_ *goja.Object, name string, value, _ goja.Value) bool { return set(name, value) },
		SetSym: func(*goja.Object, *goja.Symbol, goja.Value, goja.Value) bool {
			panic(n.VM.NewTypeError("Cannot convert a Symbol value to a string"))
		},
		DefineProperty: func(_ *goja.Object, name string, d goja.PropertyDescriptor) bool {
			if d.Getter != nil || d.Setter != nil {
				n.Throw(nodeerr.New("ERR_INVALID_OBJECT_DEFINE_PROPERTY/accessor"))
			}
			if d.Value == nil || !d.Writable.Bool() || !d.Enumerable.Bool() || !d.Configurable.Bool() {
				n.Throw(nodeerr.New("ERR_INVALID_OBJECT_DEFINE_PROPERTY"))
			}
			return set(name, d.Value)
		},
		DeleteProperty: func(_ *goja.Object, name string) bool {
			env.Delete(name)
			return true
		},
		PreventExtensions: func(*goja.Object) bool { return false },
		OwnKeys:           func(*goja.Object) *goja.Object { return n.Value(env.Names()).(*goja.Object) },
		GetOwnPropertyDescriptor: func(_ *goja.Object, name string) goja.PropertyDescriptor {
			value, ok := env.Get(name)
			if !ok {
				return goja.PropertyDescriptor{}
			}
			yes := goja.FLAG_TRUE
			return goja.PropertyDescriptor{Value: n.VM.ToValue(value), Writable: yes, Enumerable: yes, Configurable: yes}
		},
	})
	return n.VM.ToValue(proxy).(*goja.Object)
}
