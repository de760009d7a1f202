package bootstrap

import (
	"maps"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/builtins"
	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

// require is the loader of built-in modules.
func (n *Node) require(id string) *goja.Object {
	module := n.builtins[id]
	if module == nil {
		module = n.VM.NewObject()
		n.Define(module, "exports", n.VM.NewObject())
		n.builtins[id] = module
		if failure := n.VM.Try(func() { n.evaluate(id, module) }); failure != nil {
			delete(n.builtins, id)
			panic(failure)
		}
		n.noteLoad("NativeModule " + id)
	}
	return module.Get("exports").ToObject(n.VM)
}

func (n *Node) evaluate(id string, module *goja.Object) {
	if build := n.config.Modules[id]; build != nil {
		n.Define(module, "exports", build(n.Realm))
		return
	}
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
	return builtins.IsPublic(id, n.Release) || n.config.Modules[id] != nil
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
	return n.isPublic(id) || n.needsScheme(id)
}

func (n *Node) builtinsBinding(*realm.Realm) realm.Exports {
	return realm.Exports{
		"canRequire":  n.canRequire,
		"needsScheme": n.needsScheme,
		"load":        n.byName(func(id string) goja.Value { return n.require(id) }),
		"loaded":      func(id string) bool { return n.builtins[id] != nil },
		"publicIds": func() []string {
			return append(builtins.Public(n.Release), slices.Sorted(maps.Keys(n.config.Modules))...)
		},
		"schemeOnlyIds":  func() []string { return builtins.SchemeOnly(n.Release) },
		"implementedIds": implemented,
		"source": func(id string) string {
			text, _ := Source(id)
			return text
		},
		"linked": func(name string) any {
			if build := n.config.Linked[name]; build != nil {
				return build(n.Realm)
			}
			return goja.Undefined()
		},
	}
}
