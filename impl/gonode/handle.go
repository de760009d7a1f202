package gonode

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"weak"

	"github.com/dop251/goja"
)

// isLive reports whether a pointer to t is a handle.
func isLive(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Struct:
		// One that shows nothing but its marshaler, as time.Time does, is a plain value.
		return t != valueType && t != asyncType && (len(fieldsOf(t)) > 0 || !marshals(t))
	case reflect.Slice, reflect.Map:
		return !isBytes(t) && !marshals(t)
	}
	return false
}

// handles gives each pointer one object for as long as a script holds that, so that === and cycles work.
type handles struct {
	objects map[handleKey]weak.Pointer[goja.Object]
	sweepAt int
}

type handleKey struct {
	kind    reflect.Type
	address uintptr // The object keeps it from being used again.
}

func (r *Runtime) handle(pointer reflect.Value) *goja.Object {
	all, key := &r.handles, handleKey{pointer.Type(), pointer.Pointer()}
	if object := all.objects[key].Value(); object != nil {
		return object
	}
	if all.objects == nil {
		all.objects = map[handleKey]weak.Pointer[goja.Object]{}
	}
	if len(all.objects) >= all.sweepAt {
		maps.DeleteFunc(all.objects, func(_ handleKey, kept weak.Pointer[goja.Object]) bool { return kept.Value() == nil })
		all.sweepAt = 2*len(all.objects) + 64
	}
	object := (&handle{runtime: r, own: pointer.Elem()}).wrap()
	all.objects[key] = weak.Make(object)
	return object
}

// handle shows scripts a struct, slice or map of the host's: one that a pointer leads to, or a part of such a one.
type handle struct {
	runtime *Runtime
	object  *goja.Object
	// A part is found anew at each use, since its slice may have moved. Otherwise parent is nil, and own is the value.
	parent *handle
	step   func(parent reflect.Value) reflect.Value
	own    reflect.Value
	// What Get gave before: the parts, and the methods.
	parts   map[string]*handle
	methods map[string]goja.Value
}

// The three faces of a handle.
type (
	structHandle struct{ *handle }
	sliceHandle  struct{ *handle }
	mapHandle    struct{ *handle }
)

func (h *handle) wrap() *goja.Object {
	switch vm := h.runtime.realm.VM; h.value().Kind() {
	case reflect.Struct:
		h.object = vm.NewDynamicObject(structHandle{h})
	case reflect.Map:
		h.object = vm.NewDynamicObject(mapHandle{h})
	default:
		h.object = vm.NewDynamicArray(sliceHandle{h})
	}
	return h.object
}

// handleOf gives the handle that an object is, or nil.
func handleOf(object *goja.Object) *handle {
	if !implements(object.ExportType(), reflect.TypeFor[interface{ Handle() *handle }]()) {
		return nil
	}
	return object.Export().(interface{ Handle() *handle }).Handle()
}

func (h *handle) Handle() *handle { return h }

func (h *handle) value() reflect.Value {
	if h.parent == nil {
		return h.own
	}
	return h.step(h.parent.value())
}

// do runs an access, in which the host's marshalers may panic, and throws if its conversion fails.
func (h *handle) do(name string, access func() error) bool {
	h.runtime.guard("a handle", func() {
		if err := access(); err != nil {
			panic(h.runtime.mismatch(within(at(err, name), h.value().Type().String())))
		}
	})
	return true
}

// get gives the member that step leads to.
func (h *handle) get(f field, step func(reflect.Value) reflect.Value) (result goja.Value) {
	h.do(f.name, func() (err error) {
		member := step(h.value())
		if !isLive(member.Type()) || marshals(member.Type()) || member.Kind() != reflect.Struct && member.IsNil() {
			result, err = (&encoder{Runtime: h.runtime}).field(f, member)
			return err
		}
		if h.parts[f.name] == nil {
			if h.parts == nil {
				h.parts = map[string]*handle{}
			}
			h.parts[f.name] = &handle{runtime: h.runtime, parent: h, step: step}
			h.parts[f.name].wrap()
		}
		result = h.parts[f.name].object
		return nil
	})
	return result
}

// convert gives a script's value as a t. It is stored only if all of it fits.
func (h *handle) convert(f field, value goja.Value, t reflect.Type) (reflect.Value, error) {
	converted := reflect.New(t).Elem()
	return converted, (&decoder{Runtime: h.runtime}).field(f, value, converted)
}

// detach leaves a script that holds a part with what that was, before it is overwritten. So a swap works.
func (h *handle) detach(name string) {
	if part := h.parts[name]; part != nil {
		was := reflect.New(part.value().Type()).Elem()
		was.Set(part.value())
		part.parent, part.own = nil, was
		delete(h.parts, name)
	}
}

func (h structHandle) find(name string) (field, bool) {
	fields := fieldsOf(h.value().Type())
	if i := slices.IndexFunc(fields, func(f field) bool { return f.name == name }); i >= 0 {
		return fields[i], true
	}
	return field{}, false
}

func (h structHandle) Get(name string) goja.Value {
	if f, ok := h.find(name); ok {
		if _, err := h.value().FieldByIndexErr(f.index); err != nil {
			return nil // An embedded pointer is nil.
		}
		return h.get(f, func(v reflect.Value) reflect.Value { return v.FieldByIndex(f.index) })
	}
	if method := h.methods[name]; method != nil {
		return method
	}
	method := h.value().Addr().MethodByName(name)
	if !method.IsValid() {
		return nil
	}
	fn := h.runtime.function(name, method, false)
	if h.parent == nil {
		if h.methods == nil {
			h.methods = map[string]goja.Value{}
		}
		h.methods[name] = fn
	}
	return fn
}

func (h structHandle) Set(name string, value goja.Value) bool {
	f, ok := h.find(name)
	if !ok {
		panic(h.runtime.realm.VM.NewTypeError("%s has no field %s", h.value().Type().String(), name))
	}
	return h.do(name, func() error {
		converted, err := h.convert(f, value, h.value().Type().FieldByIndex(f.index).Type)
		if err != nil {
			return err
		}
		member, err := f.reach(h.value())
		if err == nil {
			h.detach(name)
			member.Set(converted)
		}
		return err
	})
}

func (h structHandle) Has(name string) bool {
	_, ok := h.find(name)
	return ok || h.value().Addr().MethodByName(name).IsValid()
}

func (h structHandle) Delete(name string) bool { return !h.Has(name) }

func (h structHandle) Keys() (names []string) {
	for _, f := range fieldsOf(h.value().Type()) {
		if member, err := h.value().FieldByIndexErr(f.index); err == nil && !f.omits(member) {
			names = append(names, f.name)
		}
	}
	return names
}

func (h sliceHandle) Len() int { return h.value().Len() }

func (h sliceHandle) Get(i int) goja.Value {
	if i < 0 || i >= h.Len() {
		return nil
	}
	return h.get(field{name: strconv.Itoa(i)}, func(v reflect.Value) reflect.Value {
		if i >= v.Len() { // The host has cut it off.
			return reflect.New(v.Type().Elem()).Elem()
		}
		return v.Index(i)
	})
}

func (h sliceHandle) Set(i int, value goja.Value) bool {
	name := strconv.Itoa(i)
	return i >= 0 && h.do(name, func() error {
		converted, err := h.convert(field{}, value, h.value().Type().Elem())
		if err != nil {
			return err
		}
		if i >= h.Len() && !h.SetLen(i+1) {
			return errTooBig
		}
		h.detach(name)
		h.value().Index(i).Set(converted)
		return nil
	})
}

func (h sliceHandle) SetLen(length int) bool {
	v := h.value()
	if length < 0 || length > mostValues {
		return false
	}
	if extra := length - v.Len(); extra > 0 {
		v.Set(reflect.AppendSlice(v, reflect.MakeSlice(v.Type(), extra, extra)))
	}
	for i := length; i < v.Len() && len(h.parts) > 0; i++ {
		h.detach(strconv.Itoa(i))
	}
	v.SetLen(length)
	return true
}

// member gives the key for a name, and what the map holds there. Either may be invalid.
func (h mapHandle) member(name string) (key, member reflect.Value) {
	key, err := keyOf(name, h.value().Type().Key())
	if err != nil {
		return reflect.Value{}, reflect.Value{}
	}
	return key, h.value().MapIndex(key)
}

func (h mapHandle) Get(name string) (result goja.Value) {
	if _, member := h.member(name); member.IsValid() {
		h.do(name, func() (err error) {
			result, err = (&encoder{Runtime: h.runtime}).encode(name, member)
			return err
		})
	}
	return result
}

func (h mapHandle) Set(name string, value goja.Value) bool {
	return h.do(name, func() error {
		v := h.value()
		key, err := keyOf(name, v.Type().Key())
		if err != nil {
			return err
		}
		converted, err := h.convert(field{}, value, v.Type().Elem())
		if err != nil {
			return err
		}
		if v.IsNil() {
			v.Set(reflect.MakeMap(v.Type()))
		}
		v.SetMapIndex(key, converted)
		return nil
	})
}

func (h mapHandle) Has(name string) bool {
	_, member := h.member(name)
	return member.IsValid()
}

func (h mapHandle) Delete(name string) bool {
	if key, member := h.member(name); member.IsValid() {
		h.value().SetMapIndex(key, reflect.Value{})
	}
	return true
}

func (h mapHandle) Keys() (names []string) {
	for key := range h.value().Seq() {
		h.do("", func() error {
			name, err := keyText(key)
			names = append(names, name)
			return err
		})
	}
	slices.Sort(names)
	return names
}
