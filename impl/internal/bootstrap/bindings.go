package bootstrap

import (
	"slices"
	"time"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/binding"
	"github.com/nodediff/nodediff/impl/internal/cjs"
	"github.com/nodediff/nodediff/impl/internal/esm"
	"github.com/nodediff/nodediff/impl/internal/loop"
	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/startup"
)

// internalBinding builds a binding on first use.
func (n *Node) internalBinding(name string) goja.Value {
	if built := n.bindings[name]; built != nil {
		return built
	}
	own := realm.Table{
		"builtins": n.builtinsBinding,
		"cjs":      cjs.Binding,
		"nodeerr":  errorBinding,
		"options":  optionsBinding,
		"process":  n.processBinding,
		"release":  releaseBinding,
		"stdio":    stdioBinding,
		"tasks":    tasksBinding,
		"timers":   timersBinding,
	}
	for _, table := range append(binding.Tables(), own, esm.Bindings()) {
		if build := table[name]; build != nil {
			n.bindings[name] = n.Value(build(n.Realm))
			n.noteLoad("Internal Binding " + name)
			return n.bindings[name]
		}
	}
	panic(n.Error(nodeerr.New("ERR_INVALID_MODULE", name)))
}

func errorBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{"make": func(key string, args []string) goja.Value {
		values := make([]any, len(args))
		for i, arg := range args {
			values[i] = arg
		}
		return r.Error(nodeerr.New(key, values...))
	}}
}

func optionsBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		"get":     r.Options.Get,
		"allowed": r.Options.Allowed,
		"parseEnv": func(text string) realm.Exports {
			variables := realm.Exports{}
			for name, value := range startup.ParseEnv(text) {
				variables[name] = value
			}
			return variables
		},
	}
}

func releaseBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{"has": func(name string) bool {
		behaviour := release.Lookup(name)
		if behaviour == nil {
			panic(r.VM.NewTypeError("the release table has no row named %s", name))
		}
		return r.Release.Has(behaviour)
	}}
}

// stdioBinding writes to the host's streams directly, so that console.log needs no stream objects.
func stdioBinding(r *realm.Realm) realm.Exports {
	var created []int
	return realm.Exports{
		"created":     func(fd int) bool { return slices.Contains(created, fd) },
		"markCreated": func(fd int) { created = append(created, fd) },
		"write": func(call goja.FunctionCall) goja.Value {
			out := r.Host.Stdout
			if call.Argument(0).ToInteger() == 2 {
				out = r.Host.Stderr
			}
			data, isBytes := call.Argument(1).Export().([]byte)
			if !isBytes {
				data = []byte(call.Argument(1).String())
			}
			if _, err := out.Write(data); err != nil {
				r.Throw(nodeerr.Syscall(err, "write"))
			}
			return goja.Undefined()
		},
	}
}

func timersBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		"after": func(ms int64, fn goja.Value) *loop.Handle {
			return r.Loop.After(time.Duration(ms)*time.Millisecond, func() { r.Call(fn) })
		},
		"immediate": func(fn goja.Value) *loop.Handle { return r.Loop.Immediate(func() { r.Call(fn) }) },
		"ref":       (*loop.Handle).Ref,
		"unref":     (*loop.Handle).Unref,
		"close":     (*loop.Handle).Close,
	}
}
