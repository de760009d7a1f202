package peek

import (
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// A context is a second goja.Runtime that runs on the first one's vm. It has its own built-ins, global object and
// global scope, and values pass between the two as they are. Built-in functions know their runtime, but instructions
// ask the vm, which stays with the home runtime. So a context runs copies of programs, in which each instruction that
// depends on the runtime switches the vm over while it lasts.
var (
	vmRuntime      = find[*goja.Runtime]("vm", "r")
	vmScope        = find[pointer]("vm", "stash")
	scopeOuter     = find[pointer]("stash", "outer")
	globalScope    = find[struct{}]("global", "stash")
	globalObjects  = find[*goja.Object]("global", "ObjectPrototype")
	runtimeSymbols = find[map[unistring.String]*goja.Symbol]("Runtime", "symbolRegistry")
	objectRuntime  = find[*goja.Runtime]("Object", "runtime")
	promiseObject  = find[*goja.Object]("baseObject", "val")
)

// instruction is laid out as goja's interface of that name, so each can stand where the other is expected.
type instruction interface{ exec(vm pointer) }

// treatment says what a context does about an instruction. Foreign code must not run while the vm is switched over,
// so a property is read that way only from a primitive, and the global object has to call AtHome.
type treatment int

const (
	untouched treatment = iota
	switched
	declares       // the globals of a script
	readsPrimitive // if the value on top of the stack is one
	readsByKey     // if the two values on top are
	copiesRest     // and so may call getters
	calls          // and so may leave promise jobs
	joins          // strings, in any context: see Amend
	setsLength     // likewise
)

var treatments = map[treatment]string{
	switched: `boxThis loadGlobalObject getThisDynamic loadDynamic loadDynamicRef loadDynamicCallee resolveVar1
		resolveVar1Strict deleteVar initGlobal initGlobalP setGlobal setGlobalStrict newObject newArray newArrayFromIter
		newRegexp getTaggedTmplObject createArgsMapped createArgsUnmapped createArgsRestStack createArgsRestStash newFunc
		newAsyncFunc newGeneratorFunc newMethod newAsyncMethod newGeneratorMethod newArrowFunc newAsyncArrowFunc newClass
		newDerivedClass newStaticFieldInit createDestructSrc enterWith callEval callEvalStrict callEvalVariadic
		callEvalVariadicStrict`,
	declares: "bindGlobal", readsPrimitive: "getProp getPropCallee", copiesRest: "copyRest", calls: "call callVariadic",
	readsByKey: "getElem getElemCallee getElemKeepKey getKey",
}

// bound is an instruction of a context.
type bound struct {
	original instruction
	context  *Machine
	treatment
}

func (b *bound) exec(vm pointer) {
	m, stack := b.context, vmStack.of(vm)[:vmTop.of(vm)]
	switch b.treatment {
	case joins:
		checkStrings(operands(vm, *(*int)((*words)(pointer(&b.original))[1])))
		b.original.exec(vm)
		return
	case setsLength:
		setLength(b.original, vm)
		return
	case calls:
		if b.original.exec(vm); len(runtimeJobs.of(pointer(m.runtime))) > 0 {
			m.home.gather()
		}
		return
	case copiesRest:
		b.original.exec(vm)
		_ = vmStack.of(vm)[len(stack)].(*goja.Object).SetPrototype(globalObjects.of(m.global())) // It is new.
		return
	case readsPrimitive, readsByKey:
		if isObject(stack[len(stack)-1]) || b.treatment == readsByKey && isObject(stack[len(stack)-2]) {
			b.original.exec(vm)
			return
		}
	case declares:
		m.Declaring = true
		defer func() { m.Declaring = false }()
	default:
	}
	defer m.switchTo(m.switchTo(m.runtime))
	m.execute(b.original, vm)
}

func isObject(v goja.Value) bool {
	_, ok := v.(*goja.Object)
	return ok
}

func (m *Machine) global() pointer { return pointer(runtimeGlobal.in(pointer(m.runtime))) }

func (m *Machine) switchTo(r *goja.Runtime) (former *goja.Runtime) {
	former, *vmRuntime.in(m.vm) = vmRuntime.of(m.vm), r
	return former
}

// NewContext makes a context of r, on which nothing may have run. Unless it keeps its jobs, they join the home's.
func (m *Machine) NewContext(r *goja.Runtime, keepsJobs bool) *Machine {
	home := m.home
	context := &Machine{runtime: r, vm: m.vm, home: home, execute: instruction.exec}
	*runtimeVM.in(pointer(r)) = m.vm
	registry := runtimeSymbols.in(pointer(home.runtime))
	if *registry == nil {
		*registry = map[unistring.String]*goja.Symbol{}
	}
	*runtimeSymbols.in(pointer(r)) = *registry
	home.enlist(context, keepsJobs)
	return context
}

// Run runs a program in the machine's runtime.
func (m *Machine) Run(p *goja.Program) (goja.Value, error) {
	if m != m.home {
		p = m.bind(p)
	}
	// A direct eval may have switched the vm over.
	defer m.switchTo(m.switchTo(m.home.runtime))
	defer KeepRoom(m.runtime)
	return m.runtime.RunProgram(p)
}

// AsContext calls a built-in function that runs code which goja compiled itself.
func (m *Machine) AsContext(fn Native, call goja.FunctionCall) goja.Value {
	defer m.switchTo(m.switchTo(m.runtime))
	return fn(call)
}

// AtHome calls fn, which may run any code, from a trap of a context's global object.
func (m *Machine) AtHome(fn Native, call goja.FunctionCall) goja.Value {
	return m.home.AsContext(fn, call)
}

func (m *Machine) bind(p *goja.Program) *goja.Program {
	copied := *compiledNow(p)
	code := (*[]instruction)(pointer(programCode.in(pointer(&copied))))
	*code = slices.Clone(*code)
	for i := range *code {
		slot := (*words)(pointer(&(*code)[i]))
		table := slot[0]
		if table == ourAsyncMethod { // Only goja's type describes the operand.
			slot[0] = gojaAsyncMethod
		}
		t := treatmentOf(*(*goja.Value)(pointer(slot)))
		if t == untouched {
			continue
		}
		if held := reflect.ValueOf(*(*goja.Value)(pointer(slot))); held.Kind() == reflect.Pointer {
			clone := reflect.New(held.Type().Elem())
			clone.Elem().Set(held.Elem())
			if m.bindFields(clone.Elem()) {
				slot[1] = clone.UnsafePointer()
			}
		}
		slot[0] = table
		(*code)[i] = &bound{(*code)[i], m, t}
	}
	return &copied
}

var treatmentOf = byType(func(name string) treatment {
	for t, names := range treatments {
		if slices.Contains(strings.Fields(names), strings.TrimPrefix(name, "_")) {
			return t
		}
	}
	return untouched
})

// bindFields binds the programs that an instruction makes functions of, and reports whether it has any.
func (m *Machine) bindFields(v reflect.Value) (found bool) {
	if v.Kind() == reflect.Struct {
		for i := range v.NumField() {
			found = m.bindFields(v.Field(i)) || found
		}
	} else if found = v.Type() == reflect.TypeFor[*goja.Program]() && !v.IsNil(); found {
		p := (**goja.Program)(v.Addr().UnsafePointer())
		*p = m.bind(*p)
	}
	return found
}

// unbound gives goja's own instruction for one of a program.
func unbound(slot pointer) goja.Value {
	if b, ok := any(*(*instruction)(slot)).(*bound); ok {
		slot = pointer(&b.original)
	}
	return *(*goja.Value)(slot)
}

// current gives the runtime of the code or built-in function that is running.
func (m *Machine) current() *goja.Runtime {
	scope := vmScope.of(m.vm)
	if running.program.of(m.vm) == nil || scope == nil {
		if fn, ok := at(vmStack.of(m.vm), running.base.of(m.vm)-1).(*goja.Object); ok {
			return objectRuntime.of(pointer(fn))
		}
		return m.runtime
	}
	for scopeOuter.of(scope) != nil {
		scope = scopeOuter.of(scope)
	}
	return (*goja.Runtime)(unsafe.Add(scope, -int(globalScope.offset+runtimeGlobal.offset)))
}

// ErrorPrototype gives the prototype of a class of error in the context whose code is running. OnRaise comes first.
func (m *Machine) ErrorPrototype(class string) *goja.Object {
	return raisers[class].of(pointer(runtimeGlobal.in(pointer(m.current())))).Get("prototype").(*goja.Object)
}

// Rescope has a function of a script's top level look for its free names where another function does.
func Rescope(function, like goja.Value) {
	*functionScope.in(scripted(function)) = functionScope.of(scripted(like))
}

// ToValue is r.ToValue, which would refuse the objects and promises of another context.
func ToValue(r *goja.Runtime, value any) goja.Value {
	if object, ok := value.(*goja.Object); ok && object != nil {
		return object
	} else if promise, ok := value.(*goja.Promise); ok && promise != nil {
		return promiseObject.of(pointer(promise))
	}
	return r.ToValue(value)
}

// NewArray is r.NewArray, for the objects of any context.
func NewArray(r *goja.Runtime, items ...any) (array *goja.Object) {
	lend(r, items, func() { array = r.NewArray(items...) })
	return array
}

// Settle calls one of the functions that r.NewPromise gave, with a value of any context.
func Settle(r *goja.Runtime, settle func(any) error, value goja.Value) {
	lend(r, []any{value}, func() { Raise(settle(value)) })
}

// lend has r take the objects among some values for its own, during a call that runs no script.
func lend(r *goja.Runtime, values []any, call func()) {
	owners := map[*goja.Object]*goja.Runtime{}
	for _, value := range values {
		if object, ok := value.(*goja.Object); ok && object != nil && objectRuntime.of(pointer(object)) != r {
			owners[object], *objectRuntime.in(pointer(object)) = objectRuntime.of(pointer(object)), r
		}
	}
	call()
	for object, owner := range owners {
		*objectRuntime.in(pointer(object)) = owner
	}
}
