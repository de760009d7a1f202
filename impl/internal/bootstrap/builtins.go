package bootstrap

import (
	"maps"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/builtins"
	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// require is the loader of built-in modules.
func (n *Node) require(id string) *goja.Object {
	if n.home != nil && listed(threadModules, id) {
		return n.home.require(id)
	}
	return n.once("NativeModule ", id, n.builtins, func(module *goja.Object) { n.evaluate(id, module) }).ToObject(n.VM)
}

// load is require for user code, which gets the host's modules too.
func (n *Node) load(id string) goja.Value {
	if build := n.config.Modules[id]; build != nil {
		return n.once("HostModule ", id, n.hosted, func(module *goja.Object) { build(n.Realm, module) })
	}
	return n.require(id)
}

// once gives the exports of a module, and builds it if it is not among those that have started to load.
func (n *Node) once(kind, id string, started map[string]*goja.Object, build func(module *goja.Object)) goja.Value {
	module := started[id]
	if module == nil {
		module = n.VM.NewObject()
		n.Define(module, "exports", n.VM.NewObject())
		started[id] = module
		if failure := n.VM.Try(func() { build(module) }); failure != nil {
			delete(started, id)
			panic(failure)
		}
		n.noteLoad(kind + id)
	}
	return module.Get("exports")
}

func (n *Node) evaluate(id string, module *goja.Object) {
	program, err := compiled(id)
	n.Throw(err)
	if program == nil {
		if !n.isPublic(id) && !n.needsScheme(id) {
			n.Throw(nodeerr.New("ERR_UNKNOWN_BUILTIN_MODULE", id))
		}
		n.Define(module, "exports", n.Enter(realm.StandIn, id))
		return
	}
	body, err := n.Engine.Run(program)
	n.Throw(err)
	n.Call(body, module.Get("exports"), n.byName(func(id string) goja.Value { return n.require(id) }), module,
		n.process, n.byName(n.internalBinding), n.primordial)
}

// byName makes a JavaScript function of one string, without reflection.
func (n *Node) byName(load func(string) goja.Value) goja.Value {
	return n.VM.ToValue(func(call goja.FunctionCall) goja.Value { return load(call.Argument(0).String()) })
}

func (n *Node) noteLoad(entry string) {
	n.Define(n.loadList, n.loadList.Get("length").String(), entry)
}

func (n *Node) isPublic(id string) bool {
	return builtins.IsPublic(id, n.Release) || n.config.Modules[id] != nil && !n.needsScheme(id)
}

func (n *Node) needsScheme(id string) bool {
	return slices.Contains(builtins.SchemeOnly(n.Release), id)
}

// canRequire reports whether user code may load id, with "node:" in front if need be.
func (n *Node) canRequire(id string) bool {
	if strings.HasPrefix(id, "internal/") && n.Options.Bool("--expose-internals") {
		_, ok := Source(id)
		return ok
	}
	return n.home == nil && (n.isPublic(id) || n.needsScheme(id))
}

func (n *Node) builtinsBinding(*realm.Realm) realm.Exports {
	return realm.Exports{
		"canRequire":  n.canRequire,
		"needsScheme": n.needsScheme,
		"load":        n.byName(n.load),
		"loaded":      func(id string) bool { return n.builtins[id] != nil },
		"supply": func(globals []string, compute goja.Value) {
			for _, name := range globals {
				v8.Supply(n.VM.GlobalObject(), name, func() goja.Value { return n.Call(compute, name) })
			}
		},
		"publicIds": func() []string {
			own := slices.DeleteFunc(slices.Sorted(maps.Keys(n.config.Modules)), func(id string) bool {
				return builtins.IsPublic(id, n.Release) || n.needsScheme(id)
			})
			return append(builtins.Public(n.Release), own...)
		},
		"schemeOnlyIds":  func() []string { return builtins.SchemeOnly(n.Release) },
		"implementedIds": implemented,
		"source": func(id string) string {
			text, _ := Source(id)
			return text
		},
		"linked": func(name string) any {
			if build := n.config.Linked[name]; build != nil {
				return n.once("Linked Binding ", name, map[string]*goja.Object{}, func(m *goja.Object) { build(n.Realm, m) })
			}
			return goja.Undefined()
		},
	}
}
