package module

import (
	"maps"
	"slices"
	"unicode/utf16"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/release"
	v8err "github.com/nodediff/nodediff/impl/internal/v8/errors"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// Namespace gives the namespace object of an instantiated module.
func (m *Module) Namespace() *goja.Object {
	if m.namespace == nil {
		m.namespace = m.linker.newNamespace(m.exports())
		v8err.Disguise(m.namespace, "Module")
	}
	return m.namespace
}

// newNamespace makes a module namespace exotic object. The proxy's target has the right keys and cannot change, so
// only the operations that involve values need traps.
func (e *Linker) newNamespace(cells map[string]*cell) *goja.Object {
	const yes, no = goja.FLAG_TRUE, goja.FLAG_FALSE
	target := e.vm.CreateObject(nil)
	for _, name := range slices.SortedFunc(maps.Keys(cells), compareUTF16) {
		peek.Raise(target.DefineDataProperty(name, goja.Undefined(), yes, no, yes))
	}
	peek.Raise(target.DefineDataPropertySymbol(goja.SymToStringTag, e.vm.ToValue("Module"), no, no, no))
	peek.Invoke(e.intrinsics.Get("preventExtensions"), target)

	traps := &goja.ProxyTrapConfig{
		Get: func(_ *goja.Object, name string, _ goja.Value) goja.Value { return e.read(name, cells[name], false) },
		GetOwnPropertyDescriptor: func(_ *goja.Object, name string) goja.PropertyDescriptor {
			if cells[name] == nil {
				return goja.PropertyDescriptor{}
			}
			value := e.read(name, cells[name], true)
			return goja.PropertyDescriptor{Value: value, Writable: yes, Enumerable: yes, Configurable: no}
		},
		DefineProperty: func(_ *goja.Object, name string, d goja.PropertyDescriptor) bool {
			value := e.read(name, cells[name], true)
			return cells[name] != nil && d.Configurable != yes && d.Enumerable != no && d.Writable != no &&
				!d.IsAccessor() && (d.Value == nil || d.Value.SameAs(value))
		},
		DeleteProperty: func(_ *goja.Object, name string) bool { return cells[name] == nil },
		Set: func(_ *goja.Object, name string, value, receiver goja.Value) bool {
			heir, ok := receiver.(*goja.Object)
			if ok && !v8err.IsNamespace(heir) && !e.release.Has(release.NamespaceRefusesHeirs) {
				return heir.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE) == nil
			}
			return false
		},
		SetSym: func(*goja.Object, *goja.Symbol, goja.Value, goja.Value) bool { return false },
	}
	return e.vm.ToValue(e.vm.NewProxy(target, traps)).(*goja.Object)
}

// read gives the value of an export, which is undefined if there is no such binding.
func (e *Linker) read(name string, binding *cell, forDescriptor bool) (value goja.Value) {
	switch {
	case binding == nil:
		return goja.Undefined()
	case binding.getter == nil:
		return binding.value
	}
	thrown := e.vm.Try(func() { value = peek.Invoke(binding.getter) })
	if thrown == nil {
		return value
	}
	class := e.intrinsics.Get("ReferenceError").(*goja.Object)
	if thrown.Value().ToObject(e.vm).Prototype() != class.Get("prototype") {
		panic(thrown) // The stack is full.
	}
	message := "Cannot access '" + name + "' before initialization"
	if forDescriptor && !e.listingKeys() {
		message = name + " is not defined"
	}
	panic(peek.Must(e.vm.New(class, e.vm.ToValue(message))))
}

// listingKeys reports whether a trap was reached from an operation that V8 serves without descriptors.
func (e *Linker) listingKeys() bool {
	step := e.machine.Step()
	if step.Op != peek.Call || peek.Kind(step.Target) != "Native" {
		return step.Op == peek.Enumerate
	}
	name := step.Target.(*goja.Object).Get("name")
	return name == e.vm.ToValue("keys") || name == e.vm.ToValue("stringify")
}

func compareUTF16(a, b string) int {
	return slices.Compare(utf16.Encode([]rune(a)), utf16.Encode([]rune(b)))
}
