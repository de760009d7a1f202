// Package wasm runs WebAssembly on wazero, for the JavaScript API in internal/wasm.js.
//
// wazero links modules by name, and lets Go make only functions. So a binary's imports are renamed by position, and
// each memory, table and global that one may import is offered by a small module of ours, its holder.
package wasm

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"weak"

	"github.com/dop251/goja"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

const features = api.CoreFeaturesV2 | experimental.CoreFeaturesTailCall | experimental.CoreFeaturesExtendedConst |
	experimental.CoreFeaturesExceptionHandling | experimental.CoreFeaturesTypedFunctionReferences

// store is one realm's WebAssembly.
type store struct {
	*realm.Realm
	wazero wazero.Runtime
	references
	unswept uint64 // the bytes of the memories that were made since pace last collected
}

// module and instance give back what wazero holds for them once they are collected.
type (
	module struct {
		*outline
		compiled  wazero.CompiledModule
		functions map[string]api.FunctionDefinition
		fail      goja.Value
	}
	instance struct {
		api.Module
		from    *module
		imports []goja.Value // by position
		memory  *memory      // if it defines one
	}
)

// Binding offers the primitives. A function that takes fail throws what fail(className, message) gives.
func Binding(r *realm.Realm) realm.Exports {
	// Checking for the end of the context also lets Go's collector interrupt a long loop.
	config := wazero.NewRuntimeConfig().WithCoreFeatures(features).WithCloseOnContextDone(true).WithDebugInfoEnabled(false)
	s := &store{Realm: r, wazero: wazero.NewRuntimeWithConfig(context.Background(), config)}
	s.initReferences()
	r.Loop.OnClose(func() { closeQuietly(s.wazero) })
	return realm.Exports{
		"compile": s.compileBinary, "instantiate": s.instantiateBinary, "signatureOf": s.signatureOf,
		"newMemory": s.newMemory, "buffer": s.buffer, "growMemory": s.growMemory,
		"newGlobal": s.newGlobal, "getGlobal": s.getGlobal, "setGlobal": s.setGlobal,
		"newTable": s.newTable, "askTable": s.askTable, "post": r.Post,
	}
}

func closeQuietly(c api.Closer) { _ = c.Close(context.Background()) } // Only a module's open files can fail to close.

func (s *store) compile(binary []byte, fail goja.Value) *module {
	ctx := experimental.WithCompilationWorkers(s.Context(), runtime.GOMAXPROCS(0))
	compiled, err := s.wazero.CompileModule(ctx, binary)
	s.check(err, "CompileError", fail)
	m := &module{compiled: compiled, fail: fail}
	runtime.AddCleanup(m, closeQuietly, api.Closer(compiled))
	return m
}

func (s *store) compileBinary(data []byte, fail goja.Value) realm.Exports {
	source := string(data)
	o, err := readOutline(source)
	s.check(err, "CompileError", fail)
	m := s.compile(o.renamed, fail)
	m.outline, o.renamed = o, nil
	for _, t := range o.types {
		s.signatures[t] = true
	}
	describe := func(items []item) (described []any) {
		for _, i := range items {
			described = append(described, realm.Exports{
				"module": i.module, "name": i.name, "kind": kindNames[i.kind], "index": i.index,
				"signature": i.signature.encode(), "results": len(i.signature.results), "type": i.valueType, "mutable": i.mutable,
			})
		}
		return described
	}
	return realm.Exports{
		"handle": m, "imports": describe(o.imports), "exports": describe(o.exports),
		"bytes": func() goja.ArrayBuffer { return s.VM.NewArrayBuffer([]byte(source)) },
		"sections": func(name string) (buffers []any) {
			for _, section := range o.custom[name] {
				buffers = append(buffers, s.VM.NewArrayBuffer([]byte(section)))
			}
			return buffers
		},
	}
}

// instantiate runs the start function too.
func (s *store) instantiate(i *instance, resolve experimental.ImportResolver, fail goja.Value) *instance {
	ctx := experimental.WithMemoryAllocator(experimental.WithImportResolver(s.Context(), resolve),
		experimental.MemoryAllocatorFunc(func(initial, maximum uint64) experimental.LinearMemory {
			s.pace(initial)
			i.memory = &memory{maximum: maximum}
			return i.memory
		}))
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions()
	made, err := s.wazero.InstantiateModule(ctx, i.from.compiled, config)
	if err != nil && strings.HasPrefix(err.Error(), "import ") {
		s.check(errors.New(linkFailure(i.from.imports, err.Error())), "LinkError", fail)
	}
	s.check(err, "RuntimeError", fail)
	i.Module = made
	runtime.AddCleanup(i, closeQuietly, api.Closer(made))
	return i
}

// pace collects often while many memories are made. One is freed only some cycles after its instance, and Go, which
// waits for the heap to double, would fall further and further behind.
func (s *store) pace(size uint64) {
	const batch = 32 << 20
	if s.unswept += size; s.unswept > batch {
		s.unswept = 0
		runtime.GC()
	}
}

// linkFailure puts the import's position, a colon and the reason in place of wazero's words, which have our names.
func linkFailure(imports []item, message string) string {
	names, reason, _ := strings.Cut(message, "]: ")
	for position := range imports {
		if n := strconv.Itoa(position); strings.HasSuffix(names, "["+n+"."+heldName) || strings.HasSuffix(names, "."+n) {
			return n + ":" + reason
		}
	}
	return message
}

// instantiateBinary takes a function or an entity for each import. It gives one for each export, or null where an
// import is passed on.
func (s *store) instantiateBinary(m *module, imports []goja.Value, fail goja.Value) (exports []any) {
	i := &instance{from: m, imports: imports}
	host := s.host(i)
	s.instantiate(i, func(name string) api.Module {
		position, err := strconv.Atoi(name)
		if err != nil {
			return host
		}
		e := imports[position].Export().(*entity)
		if e.kind == api.ExternTypeTable {
			e.writers = append(e.writers, i)
		}
		return s.holder(e).Module
	}, fail)
	for _, export := range m.exports {
		exports = append(exports, s.exported(i, export))
	}
	return exports
}

func (s *store) exported(i *instance, export item) any {
	if export.kind == api.ExternTypeFunc {
		return s.wrap(i.function(export.name), strconv.Itoa(export.index))
	}
	same := func(in item) bool { return in.kind == export.kind && in.index == export.index }
	if slices.ContainsFunc(i.from.imports, same) {
		return nil
	}
	e := &entity{owner: i, name: export.name, kind: export.kind}
	if export.kind == api.ExternTypeTable {
		e.element = i.from.tables[export.index]
	}
	return e
}

// host makes the module of an instance's imported functions. wazero's hold on it must not keep the instance alive.
func (s *store) host(i *instance) api.Module {
	if !slices.ContainsFunc(i.from.imports, func(in item) bool { return in.kind == api.ExternTypeFunc }) {
		return nil
	}
	builder, owner := s.wazero.NewHostModuleBuilder(hostName), weak.Make(i)
	for position, in := range i.from.imports {
		if in.kind == api.ExternTypeFunc {
			builder.NewFunctionBuilder().WithGoFunction(api.GoFunc(func(_ context.Context, stack []uint64) {
				s.callOut(owner.Value(), position, stack)
			}), []byte(in.signature.params), []byte(in.signature.results)).Export(strconv.Itoa(position))
		}
	}
	compiled, err := builder.Compile(context.Background())
	s.check(err, "LinkError", i.from.fail)
	host, err := s.wazero.InstantiateModule(context.Background(), compiled, wazero.NewModuleConfig().WithName(""))
	s.check(err, "LinkError", i.from.fail)
	runtime.AddCleanup(i, closeQuietly, api.Closer(host))
	runtime.AddCleanup(i, closeQuietly, api.Closer(compiled))
	return host
}

// traps gives V8's words for wazero's.
var traps = [...][2]string{
	{"out of bounds memory access", "memory access out of bounds"},
	{"integer divide by zero", "divide by zero"},
	{"integer overflow", "divide result unrepresentable"},
	{"invalid conversion to integer", "float unrepresentable in integer range"},
	{"invalid table access", "table index is out of bounds"},
	{"indirect call type mismatch", "null function or function signature mismatch"},
	{"module closed", "the instance was stopped by a timeout, and gonode cannot run it again"},
}

// check throws what an imported function threw, and any other error as one of a class.
func (s *store) check(err error, class string, fail goja.Value) {
	if err == nil {
		return
	}
	if passing, ok := errors.AsType[escape](err); ok {
		s.Throw(passing.cause)
	}
	if cause := context.Cause(s.Context()); cause != nil {
		s.VM.Interrupt(cause) // The call of fail meets it.
	}
	message, _, _ := strings.Cut(err.Error(), "\n")
	if _, trap, ok := strings.Cut(message, "wasm error: "); ok {
		message = trap
	}
	for _, words := range traps {
		if class == "RuntimeError" && strings.Contains(message, words[0]) {
			message = words[1]
		}
	}
	if strings.HasSuffix(message, "stack overflow") {
		class, message = "RangeError", "Maximum call stack size exceeded"
	}
	panic(s.Call(fail, class, message))
}
