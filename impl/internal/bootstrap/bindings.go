package bootstrap

import (
	"maps"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/builtins"
	"github.com/nodediff/nodediff/impl/internal/cjs"
	"github.com/nodediff/nodediff/impl/internal/esm"
	"github.com/nodediff/nodediff/impl/internal/loop/tasks"
	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/process"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/startup"
	"github.com/nodediff/nodediff/impl/internal/thread"
)

// internalBinding builds a binding on first use.
func (n *Node) internalBinding(name string) goja.Value {
	if built := n.bindings[name]; built != nil {
		return built
	}
	if n.home != nil && listed(threadBindings, name) {
		return n.home.internalBinding(name)
	}
	build := n.binders[name]
	if build == nil {
		panic(n.Error(nodeerr.New("ERR_INVALID_MODULE", name)))
	}
	n.bindings[name] = n.Value(build(n.Realm))
	n.noteLoad("Internal Binding " + name)
	return n.bindings[name]
}

func (n *Node) allBindings() realm.Table {
	all := realm.Table{
		"builtins": n.builtinsBinding, "nodeerr": errorBinding, "options": optionsBinding, "release": releaseBinding,
	}
	for _, table := range []realm.Table{
		process.Bindings(n.loadList, n.config.Fatal), cjs.Bindings(), esm.Bindings(), tasks.Bindings(),
		thread.Bindings(), builtins.Bindings(), n.config.bindings,
	} {
		maps.Copy(all, table)
	}
	return all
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
			for name, value := range startup.ParseEnv(text, r.Release) {
				variables[name] = value
			}
			return variables
		},
	}
}

func releaseBinding(r *realm.Realm) realm.Exports {
	has := func(name string) bool {
		behaviour := release.Lookup(name)
		if behaviour == nil {
			panic(r.VM.NewTypeError("the release table has no row named %s", name))
		}
		return r.Release.Has(behaviour)
	}
	return realm.Exports{"has": has, "turns": func() realm.Exports {
		t := r.Release.Turns()
		return realm.Exports{"perLevel": t.PerLevel, "toSettle": t.ToSettle, "sparedEntry": t.SparedEntry}
	}}
}
