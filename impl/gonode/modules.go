package gonode

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/bootstrap"
	"github.com/nodediff/nodediff/impl/internal/builtins"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// Exports are the members of a module written in Go. Each runtime converts them for itself, by the rules in the
// package comment, when a script first asks for the module.
//
// A function may take a context.Context first, which is that of the call that led to it. Missing arguments are zero
// values, surplus ones are ignored, and one that does not fit throws a TypeError. A parameter of type Value takes
// anything. Several results make an array. A last result of type error is thrown, as is a panic, and reaches the host
// again as the Error's cause. The script finds in its code property what the error's method Code() string gives, or a
// name such as "ENOENT" for a system error, or else "ERR_GO_ERROR".
//
// Functions run on the goroutine that called the Runtime, unless they are Async, or are called from a worker or from
// the hooks of module.register, which have goroutines of their own.
type Exports map[string]any

// addModules checks the host's modules, and gives them to config.
func (r *Runtime) addModules(config *bootstrap.Config, opts Options) error {
	config.Modules, config.Linked = map[string]bootstrap.Builder{}, map[string]bootstrap.Builder{}
	sideOf := r.sides()
	builder := func(name string, exports Exports) bootstrap.Builder {
		members := Exports{}
		maps.Copy(members, exports)
		return func(own *realm.Realm, module *goja.Object) { sideOf(own).export(name, members, module) }
	}
	add := func(name string, build bootstrap.Builder) error {
		id := strings.TrimPrefix(name, "node:")
		if config.Modules[id] != nil {
			return fmt.Errorf("module %q is given twice", id)
		}
		config.Modules[id] = build
		return checkName(name, builtins.IsPublic(id, config.Release), builtins.SchemeOnly(config.Release))
	}
	for name, exports := range opts.Bindings {
		config.Linked[name] = builder(name, exports)
	}
	for name, exports := range opts.Modules {
		if err := add(name, builder(name, exports)); err != nil {
			return err
		}
	}
	for name, loader := range opts.Loaders {
		if err := add(name, func(own *realm.Realm, m *goja.Object) { sideOf(own).load(name, loader, m) }); err != nil {
			return err
		}
	}
	return nil
}

func checkName(name string, isPublic bool, schemeOnly []string) error {
	id, replaces := strings.CutPrefix(name, "node:")
	_, implemented := bootstrap.Source(id)
	switch {
	case id == "" || strings.ContainsAny(id[:1], "./#") || strings.HasPrefix(id, "file:") ||
		strings.HasPrefix(id, "data:"):
		return fmt.Errorf("module %q: a name cannot be empty, a path, or a file: or data: URL", name)
	case !replaces && (isPublic && implemented || slices.Contains(schemeOnly, id)):
		return fmt.Errorf("module %q is one of Node's: rename it, or call it %q to replace Node's", name, "node:"+id)
	}
	return nil
}

// sides gives the function that finds the host's side of a realm: r itself, or a Runtime for one of its threads.
func (r *Runtime) sides() func(*realm.Realm) *Runtime {
	var threads sync.Map
	return func(own *realm.Realm) *Runtime {
		if own == r.realm {
			return r
		}
		if side, ok := threads.Load(own); ok {
			return side.(*Runtime)
		}
		side := &Runtime{}
		side.life, side.end = context.WithCancelCause(r.life)
		side.attach(own)
		threads.Store(own, side)
		own.Loop.OnClose(func() {
			threads.Delete(own)
			side.end(ErrEnded)
		})
		return side
	}
}

func (r *Runtime) export(name string, members Exports, module *goja.Object) {
	r.guard(name, func() {
		exports, err := (&encoder{Runtime: r}).encode(name, reflect.ValueOf(members))
		if err != nil {
			panic(r.mismatch(within(err, "module "+name)))
		}
		r.realm.Define(module, "exports", exports)
	})
}

// load runs a loader of goja_nodejs's shape, and guards the functions that it has exported.
func (r *Runtime) load(name string, loader func(*goja.Runtime, *goja.Object), module *goja.Object) {
	r.script("offerRequire")
	r.guard("the loader of "+name, func() { loader(r.realm.VM, module) })
	mend := func(label string, member goja.Value) {
		if v8.KindOf(member) == "Native" {
			v8.Mend(member, func(call goja.FunctionCall, original v8.Native) (result goja.Value) {
				r.guard(label, func() { result = original(call) })
				return result
			})
		}
	}
	if exports, ok := module.Get("exports").(*goja.Object); ok {
		mend(name, exports)
		describe := r.realm.Primordial("ObjectGetOwnPropertyDescriptor")
		for _, key := range exports.Keys() {
			if descriptor, ok := r.realm.Call(describe, exports, key).(*goja.Object); ok {
				mend(key, descriptor.Get("value"))
			}
		}
	}
}
