package bootstrap

import (
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// saved lists, for each intrinsic and its prototype, the properties that built-ins use through primordials. Each is
// saved when goja makes it, before user code sees it. A spec finds any that is missing here.
// "@" marks a well-known symbol, so Symbol comes first.
var saved = [...]struct{ name, own, ofPrototype string }{
	{"Symbol", "for hasInstance iterator replace toPrimitive toStringTag", "toString valueOf"},
	{"Array", "from isArray", "concat filter find forEach includes indexOf join map pop push slice sort splice unshift"},
	{"ArrayBuffer", "isView", "byteLength"},
	{"BigInt", "asIntN", "valueOf"},
	{"Boolean", "", "valueOf"},
	{"DataView", "", "buffer byteLength byteOffset"},
	{"Date", "", "getTime toISOString valueOf"},
	{"Error", "", "toString"},
	{"Function", "", "apply bind call toString"},
	{"JSON", "parse stringify", ""},
	{"Map", "", all},
	{"Math", "abs floor max min round sqrt trunc", ""},
	{"Number", "isInteger isNaN parseFloat parseInt", "toFixed toString valueOf"},
	{"Object", "assign defineProperties defineProperty entries freeze getOwnPropertyDescriptor " +
		"getOwnPropertyDescriptors getOwnPropertyNames getOwnPropertySymbols getPrototypeOf hasOwn is keys seal " +
		"setPrototypeOf",
		"hasOwnProperty propertyIsEnumerable toString valueOf"},
	{"Promise", "reject resolve", "then"},
	{"Reflect", "apply construct defineProperty get ownKeys", ""},
	{"RegExp", "", "dotAll exec global hasIndices ignoreCase multiline source sticky toString unicode unicodeSets " +
		"@replace"},
	{"Set", "", all},
	{"String", "", "concat endsWith includes indexOf lastIndexOf padStart repeat replace replaceAll slice split " +
		"startsWith toLowerCase toUpperCase valueOf"},
	{"TypedArray", "", "buffer byteLength byteOffset fill length set @toStringTag"},
	{"WeakMap", "", all},
}

const all = "*"

// Of these, only the value itself is saved.
const kept = `TypeError RangeError SyntaxError ReferenceError URIError EvalError AggregateError Proxy globalThis
 Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float16Array Float32Array
 Float64Array BigInt64Array BigUint64Array decodeURIComponent encodeURIComponent decodeURI encodeURI`

// primordials is the object of that name. It derives each entry, such as ArrayPrototypePush, on first use.
type primordials struct {
	r       *realm.Realm
	entries map[string]goja.Value
	owners  map[string]*goja.Object // property descriptors, by "Array", "ArrayPrototype" and so on

	global                *goja.Object
	describe, describeAll goja.Value
}

func newPrimordials(r *realm.Realm) *primordials {
	class := r.VM.Get("Object").(*goja.Object)
	p := &primordials{
		r: r, entries: map[string]goja.Value{}, owners: map[string]*goja.Object{}, global: r.VM.GlobalObject(),
		describe: class.Get("getOwnPropertyDescriptor"), describeAll: class.Get("getOwnPropertyDescriptors"),
	}
	for name := range strings.FieldsSeq(kept) {
		v8.With(p.global, name, func(value *goja.Object) { p.entries[name] = value })
	}
	exposed := r.Options.Bool("--expose-internals") // Scripts may then ask for any primordial.
	for _, row := range saved {
		v8.With(p.global, globalFor(row.name), func(owner *goja.Object) {
			if row.name == "TypedArray" {
				owner = owner.Prototype()
			}
			own, ofPrototype := row.own, row.ofPrototype
			if exposed {
				own, ofPrototype = all, all
			}
			if p.save(row.name, owner, own); row.name != "JSON" && row.name != "Math" && row.name != "Reflect" {
				p.save(row.name+"Prototype", owner.Get("prototype").(*goja.Object), ofPrototype)
			}
		})
	}
	return p
}

// globalFor gives the global whose first use saves the primordials of an intrinsic.
func globalFor(name string) string { return strings.Replace(name, "TypedArray", "Uint8Array", 1) }

func (p *primordials) save(name string, owner *goja.Object, keys string) {
	p.entries[name] = owner
	if keys == all {
		p.owners[name] = p.r.Call(p.describeAll, owner).(*goja.Object)
		p.r.Throw(p.owners[name].SetPrototype(nil))
		return
	}
	descriptors := p.r.VM.CreateObject(nil)
	for key := range strings.FieldsSeq(keys) {
		if known, ok := strings.CutPrefix(key, "@"); ok {
			symbol := p.entries["Symbol"].(*goja.Object).Get(known).(*goja.Symbol)
			p.r.Throw(descriptors.SetSymbol(symbol, p.r.Call(p.describe, owner, symbol)))
		} else {
			v8.OnFirstUse(owner, key, func() { p.r.Throw(descriptors.Set(key, p.r.Call(p.describe, owner, key))) })
		}
	}
	p.owners[name] = descriptors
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
	for i := len(name); i > 0; i-- {
		if i == len(name) || name[i] <= 'Z' {
			v8.Use(p.global, globalFor(name[:i]))
		}
	}
	if value := p.entries[name]; value != nil {
		return value
	}
	for i := len(name) - 1; i > 0; i-- {
		if p.owners[name[:i]] != nil {
			return p.member(name[:i], name[i:])
		}
	}
	if owner, ok := strings.CutSuffix(name, "Prototype"); ok {
		return p.Get(owner).(*goja.Object).Get("prototype")
	}
	return nil
}

// member finds an owner's property by its capitalised name. A prototype's method takes its receiver first.
func (p *primordials) member(owner, name string) goja.Value {
	if name == "Descriptors" {
		return p.owners[owner]
	}
	if descriptor := p.descriptor(owner, name); descriptor != nil {
		value := descriptor.Get("value")
		_, callable := goja.AssertFunction(value)
		switch {
		case callable && strings.HasSuffix(owner, "Prototype"):
			return p.uncurry(value)
		case callable && owner == "Promise":
			return p.bind(value, p.entries[owner])
		}
		return value
	}
	if rest, ok := strings.CutPrefix(name, "Get"); ok && p.descriptor(owner, rest) != nil {
		return p.uncurry(p.descriptor(owner, rest).Get("get"))
	}
	if rest, ok := strings.CutSuffix(name, "Apply"); ok && p.descriptor(owner, rest) != nil {
		return p.bind(p.method("apply"), p.descriptor(owner, rest).Get("value"))
	}
	return nil
}

func (p *primordials) descriptor(owner, name string) *goja.Object {
	if name == "" {
		return nil
	}
	descriptors, key := p.owners[owner], strings.ToLower(name[:1])+name[1:]
	v8.Use(p.entries[owner].(*goja.Object), key)
	found := descriptors.Get(key)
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
	return p.descriptor("FunctionPrototype", name).Get("value")
}

// uncurry makes a function that takes a method's receiver as its first argument.
func (p *primordials) uncurry(method goja.Value) goja.Value {
	call := method.Export().(v8.Native)
	return p.r.VM.ToValue(func(c goja.FunctionCall) goja.Value {
		return call(goja.FunctionCall{This: c.Argument(0), Arguments: c.Arguments[min(1, len(c.Arguments)):]})
	})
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
