package bootstrap

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

// A context loads built-in modules and bindings of its own, so that what it hands out inherits from its own built-ins.
// Only those that hold the state of the whole thread come from the realm that it was made in.
const (
	threadModules = `internal/bootstrap/node internal/process/fatal internal/process/warning internal/source_map
		internal/tasks internal/thread/hosts internal/util/shared_memories internal/wasm/states timers`
	threadBindings = "process stdio tasks wasm"
)

func listed(names, name string) bool { return slices.Contains(strings.Fields(names), name) }

// newContext is Realm.NewContext.
func (n *Node) newContext(keepsJobs bool) *realm.Realm {
	if n.home != nil {
		return n.home.newContext(keepsJobs)
	}
	vm := goja.New()
	context := &Node{
		home: n, process: n.process, loadList: vm.NewArray(),
		bindings: map[string]goja.Value{}, builtins: map[string]*goja.Object{},
	}
	context.Realm = &realm.Realm{
		VM: vm, Engine: n.Engine.NewContext(vm, keepsJobs), Loop: n.Loop, Host: n.Host, Release: n.Release,
		Options: n.Options, Resolver: n.Resolver, Ahead: n.Ahead, ProcessEnv: n.ProcessEnv, Role: n.Role, Root: n.Root,
		Require: context.require, NewContext: n.newContext,
	}
	context.furnish()
	return context.Realm
}
