package wasm

import (
	"math"
	"math/big"
	"runtime"
	"strconv"

	"github.com/dop251/goja"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental/table"
)

// function is an export of its owner, or if that is the slot, what a reference leads to.
type function struct {
	owner *instance
	name  string
	ref   uint64
	keeps any          // what the reference points into
	idle  api.Function // wazero's functions cannot be entered twice
	signature
}

// references holds the values that WebAssembly has been given as references. Nothing tells when it drops one.
type references struct {
	values     []goja.Value // an externref is an index, and 0 is null
	indexes    goja.Value   // a Map from those values
	functions  goja.Value   // a WeakMap from an exported function to its *function
	byRef      map[uint64]goja.Value
	signatures map[signature]bool // of all modules
	slot       *instance          // has a table of one funcref, and a function "set"
}

func (s *store) initReferences() {
	s.values, s.byRef, s.signatures = []goja.Value{goja.Null()}, map[uint64]goja.Value{}, map[signature]bool{}
	s.indexes, _ = s.VM.New(s.Primordial("Map")) // Without arguments these cannot fail.
	s.functions, _ = s.VM.New(s.Primordial("WeakMap"))
}

// escape carries what JavaScript threw through wazero, which would call its toString.
type escape struct{ cause error }

func (escape) Error() string { return "an imported function threw" }

// take gives a way to call f. Put it back in f.idle afterwards.
func (s *store) take(f *function) (taken api.Function) {
	if taken, f.idle = f.idle, nil; taken != nil {
		return taken
	}
	if f.owner == s.slot {
		return s.follow(f.ref, f.signature)
	}
	return f.owner.ExportedFunction(f.name)
}

func (i *instance) function(name string) *function {
	m := i.from
	if m.functions == nil {
		m.functions = m.compiled.ExportedFunctions()
	}
	d := m.functions[name]
	return &function{owner: i, name: name, signature: signature{string(d.ParamTypes()), string(d.ResultTypes())}}
}

// wrap makes an exported function.
func (s *store) wrap(f *function, name string) goja.Value {
	fn := s.VM.ToValue(func(call goja.FunctionCall) goja.Value { return s.callIn(f, call) }).(*goja.Object)
	for key, value := range map[string]any{"name": name, "length": len(f.params)} {
		s.Throw(fn.DefineDataProperty(key, s.VM.ToValue(value), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	}
	s.Call(s.Primordial("WeakMapPrototypeSet"), s.functions, fn, f)
	return fn
}

func (s *store) functionOf(value goja.Value) *function {
	f, _ := s.Call(s.Primordial("WeakMapPrototypeGet"), s.functions, value).Export().(*function)
	return f
}

// signatureOf gives "" for anything but an exported function.
func (s *store) signatureOf(value goja.Value) string {
	f := s.functionOf(value)
	if f == nil {
		return ""
	}
	return f.encode()
}

// callIn is a call from JavaScript.
func (s *store) callIn(f *function, call goja.FunctionCall) goja.Value {
	callee := s.take(f)
	stack := make([]uint64, 2*max(len(f.params), len(f.results))) // A v128 takes two.
	for i := range len(f.params) {
		stack[i] = s.toWasm(f.params[i], call.Argument(i))
	}
	s.check(callee.CallWithStack(s.Context(), stack), "RuntimeError", f.owner.from.fail)
	defer runtime.KeepAlive(f)
	switch f.idle = callee; len(f.results) {
	case 0:
		return goja.Undefined()
	case 1:
		return s.toJS(f.results[0], stack[0], f)
	}
	return s.Value(s.allToJS(f.results, stack, f))
}

// callOut is a call of an imported function. One with several results gives an array.
func (s *store) callOut(i *instance, position int, stack []uint64) {
	imported := i.from.imports[position].signature
	if err := s.Engine.Enter(func() {
		result := s.Call(i.imports[position], s.allToJS(imported.params, stack, i)...)
		for at := range len(imported.results) {
			value := result
			if len(imported.results) > 1 {
				value = result.(*goja.Object).Get(strconv.Itoa(at))
			}
			stack[at] = s.toWasm(imported.results[at], value)
		}
	}); err != nil {
		panic(escape{err})
	}
}

func (s *store) allToJS(types string, stack []uint64, source any) []any {
	values := make([]any, len(types))
	for i := range values {
		values[i] = s.toJS(types[i], stack[i], source)
	}
	return values
}

const incompatible = "type incompatibility when transforming from/to JS"

// toJS implements ToJSValue. A function keeps its source alive.
func (s *store) toJS(t api.ValueType, bits uint64, source any) goja.Value {
	switch t {
	case api.ValueTypeI32:
		return s.VM.ToValue(api.DecodeI32(bits))
	case api.ValueTypeI64:
		return s.VM.ToValue(big.NewInt(int64(bits)))
	case api.ValueTypeF32:
		return s.VM.ToValue(float64(api.DecodeF32(bits)))
	case api.ValueTypeF64:
		return s.VM.ToValue(api.DecodeF64(bits))
	case api.ValueTypeExternref:
		return s.values[bits]
	case funcref:
		return s.functionAt(bits, source)
	}
	panic(s.VM.NewTypeError(incompatible))
}

// toWasm implements ToWebAssemblyValue.
func (s *store) toWasm(t api.ValueType, value goja.Value) uint64 {
	switch t {
	case api.ValueTypeI32:
		if n := math.Mod(value.ToNumber().ToFloat(), 1<<32); !math.IsNaN(n) {
			return uint64(int64(n)) & math.MaxUint32
		}
		return 0
	case api.ValueTypeI64:
		return uint64(s.Call(s.Primordial("BigIntAsIntN"), 64, value).Export().(*big.Int).Int64())
	case api.ValueTypeF32:
		return api.EncodeF32(float32(value.ToNumber().ToFloat()))
	case api.ValueTypeF64:
		return api.EncodeF64(value.ToNumber().ToFloat())
	case api.ValueTypeExternref, funcref:
		if goja.IsNull(value) {
			return 0
		} else if t == funcref {
			return s.refOf(value)
		}
		index := s.Call(s.Primordial("MapPrototypeGet"), s.indexes, value).ToInteger()
		if index == 0 {
			index, s.values = int64(len(s.values)), append(s.values, value)
			s.Call(s.Primordial("MapPrototypeSet"), s.indexes, value, index)
		}
		return uint64(index)
	}
	panic(s.VM.NewTypeError(incompatible))
}

// refOf asks a module that imports the function for a reference to it.
func (s *store) refOf(value goja.Value) uint64 {
	f := s.functionOf(value)
	if f == nil {
		panic(s.VM.NewTypeError("function-typed object must be null (if nullable) or a Wasm function object"))
	}
	if f.ref == 0 {
		var a assembly
		a.add(typeSection, f.encode())
		a.add(importSection, sized(hostName), sized(f.name), "\x00\x00")
		a.add(globalSection, globalType(funcref, false), "\xd2\x00\x0b") // ref.func 0
		a.add(exportSection, sized(heldName), "\x03\x00")
		holder := s.assemble(&a, f.owner, f.owner.from.fail)
		f.ref, f.keeps = holder.ExportedGlobal(heldName).Get(), holder
		s.byRef[f.ref] = value
	}
	return f.ref
}

// functionAt makes a function of a reference. wazero tells only whether it has a given signature.
func (s *store) functionAt(ref uint64, source any) goja.Value {
	if ref == 0 {
		return goja.Null()
	}
	if s.slot == nil {
		var a assembly
		a.add(tableSection, string([]byte{funcref}), limits(1, 1))
		a.export("set", signature{params: string([]byte{funcref})}, "\x41\x00\x20\x00\x26\x00")
		s.slot = s.assemble(&a, nil, s.Require("internal/wasm").Get("fail"))
	}
	for candidate := range s.signatures {
		if s.byRef[ref] != nil {
			break
		}
		if callee := s.follow(ref, candidate); callee != nil {
			f := &function{owner: s.slot, ref: ref, keeps: source, idle: callee, signature: candidate}
			s.byRef[ref] = s.wrap(f, strconv.Itoa(int(callee.Definition().Index())))
		}
	}
	if s.byRef[ref] == nil {
		panic(s.VM.NewTypeError(incompatible))
	}
	return s.byRef[ref]
}

// follow gives nil if the function has another signature.
func (s *store) follow(ref uint64, as signature) (callee api.Function) {
	_, err := s.slot.ExportedFunction("set").Call(s.Context(), ref)
	s.check(err, "RuntimeError", s.slot.from.fail)
	defer func() { _ = recover() }() // That is how LookupFunction says no.
	return table.LookupFunction(s.slot.Module, 0, 0, []byte(as.params), []byte(as.results))
}
