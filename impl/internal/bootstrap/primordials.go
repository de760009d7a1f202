package bootstrap

import (
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

// Built-ins call the methods of these through primordials, so their properties are saved before user code runs.
const saved = `Object Function Array String Number Symbol RegExp Map Set WeakMap WeakSet Promise Error Date BigInt
 Boolean ArrayBuffer Reflect JSON Math`

// Of these, only the value itself is saved.
const kept = `TypeError RangeError SyntaxError ReferenceError URIError EvalError AggregateError Proxy DataView
 Uint8Array globalThis decodeURIComponent encodeURIComponent decodeURI encodeURI`

// primordials is the object of that name. It derives each entry, such as ArrayPrototypePush, on first use.
type primordials struct {
	r       *realm.Realm
	entries map[string]goja.Value
	owners  map[string]*goja.Object // property descriptors, by "Array", "ArrayPrototype" and so on
}

func newPrimordials(r *realm.Realm) *primordials {
	p := &primordials{r: r, entries: map[string]goja.Value{}, owners: map[string]*goja.Object{}}
	describe := r.VM.Get("Object").(*goja.Object).Get("getOwnPropertyDescriptors")
	save := func(name string, owner goja.Value) {
		if object, ok := owner.(*goja.Object); ok {
			p.entries[name] = object
			p.owners[name] = r.Call(describe, object).(*goja.Object)
			r.Throw(p.owners[name].SetPrototype(nil))
		}
	}
	for name := range strings.FieldsSeq(saved) {
		owner := r.VM.Get(name).(*goja.Object)
		save(name, owner)
		save(name+"Prototype", owner.Get("prototype"))
	}
	for name := range strings.FieldsSeq(kept) {
		p.entries[name] = r.VM.Get(name)
	}
	save("TypedArrayPrototype", p.entries["Uint8Array"].(*goja.Object).Prototype().Get("prototype"))
	return p
}

// Get implements goja.DynamicObject.
func (p *primordials) Get(name string) goja.Value {
	value, ok := p.entries[name]
	if !ok {
		if value = p.derive(name); value == nil {
			panic(p.r.VM.NewTypeError("gonode has no primordial named %s", name))
		}
		p.entries[name] = value
	}
	return value
}

func (p *primordials) derive(name string) goja.Value {
	if strings.HasPrefix(name, "Safe") {
		return p.r.Require("internal/bootstrap/safe_collections").Get(name)
	}
	for i := len(name) - 1; i > 0; i-- {
		if descriptors := p.owners[name[:i]]; descriptors != nil {
			return p.member(name[:i], descriptors, name[i:])
		}
	}
	if owner, ok := strings.CutSuffix(name, "Prototype"); ok {
		return p.Get(owner).(*goja.Object).Get("prototype")
	}
	return nil
}

// member finds an owner's property by its capitalised name. A prototype's method takes its receiver first.
func (p *primordials) member(owner string, descriptors *goja.Object, name string) goja.Value {
	if name == "Descriptors" {
		return descriptors
	}
	if descriptor := p.descriptor(descriptors, name); descriptor != nil {
		value := descriptor.Get("value")
		_, callable := goja.AssertFunction(value)
		switch {
		case callable && strings.HasSuffix(owner, "Prototype"):
			return p.bind(p.method("call"), value)
		case callable && owner == "Promise":
			return p.bind(value, p.entries[owner])
		}
		return value
	}
	if rest, ok := strings.CutPrefix(name, "Get"); ok && p.descriptor(descriptors, rest) != nil {
		return p.bind(p.method("call"), p.descriptor(descriptors, rest).Get("get"))
	}
	if rest, ok := strings.CutSuffix(name, "Apply"); ok && p.descriptor(descriptors, rest) != nil {
		return p.bind(p.method("apply"), p.descriptor(descriptors, rest).Get("value"))
	}
	return nil
}

func (p *primordials) descriptor(descriptors *goja.Object, name string) *goja.Object {
	if name == "" {
		return nil
	}
	found := descriptors.Get(strings.ToLower(name[:1]) + name[1:])
	if found == nil {
		found = descriptors.Get(name)
	}
	if found == nil && strings.HasPrefix(name, "Symbol") {
		found = descriptors.GetSymbol(p.Get(name).(*goja.Symbol))
	}
	descriptor, _ := found.(*goja.Object)
	return descriptor
}

func (p *primordials) method(name string) goja.Value {
	return p.owners["FunctionPrototype"].Get(name).(*goja.Object).Get("value")
}

func (p *primordials) bind(fn, receiver goja.Value) goja.Value {
	bind, _ := goja.AssertFunction(p.method("bind"))
	bound, err := bind(fn, receiver)
	p.r.Throw(err)
	return bound
}

// The rest of goja.DynamicObject: primordials is read-only, and has nothing to enumerate.

func (p *primordials) Has(name string) bool        { return p.entries[name] != nil }
func (p *primordials) Set(string, goja.Value) bool { return false }
func (p *primordials) Delete(string) bool          { return false }
func (p *primordials) Keys() []string              { return nil }
