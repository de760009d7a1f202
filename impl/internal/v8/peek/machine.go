package peek

import (
	"iter"
	"runtime"
	"sort"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/unistring"
)

var (
	runtimeVM     = find[pointer]("Runtime", "vm")
	runtimeGlobal = find[struct{}]("Runtime", "global")

	vmStack     = find[[]goja.Value]("vm", "stack")
	vmTop       = find[int]("vm", "sp")
	vmCallers   = find[rows]("vm", "callStack")
	vmMostCalls = find[int]("vm", "maxCallStackSize")

	// The innermost call is in the vm itself, and each of the others in a context.
	running, waiting = findRegisters("vm"), findRegisters("context")

	programName   = find[unistring.String]("Program", "funcName")
	programFile   = find[*file.File]("Program", "src")
	programPlaces = find[rows]("Program", "srcMap")
	placePC       = find[int]("srcMapItem", "pc")
	placeOffset   = find[int]("srcMapItem", "srcPos")

	// raisers are the constructors through which goja makes its own errors.
	raisers = map[string]field[*goja.Object]{}
)

func init() {
	for _, class := range [...]string{"GoError", "RangeError", "ReferenceError", "SyntaxError", "TypeError", "URIError"} {
		raisers[class] = find[*goja.Object]("global", class)
	}
}

// registers are the fields that describe one call. Its function is at base-1 of the stack.
type registers struct {
	program   field[pointer]
	pc, base  field[int]
	newTarget field[goja.Value]
}

func findRegisters(owner string) registers {
	return registers{
		find[pointer](owner, "prg"), find[int](owner, "pc"), find[int](owner, "sb"), find[goja.Value](owner, "newTarget"),
	}
}

// returnsToGo is the pc of the context below a function that Go code called, as it does for each new expression.
const returnsToGo = -2

// Machine looks into one runtime. Only the runtime's goroutine may use it.
type Machine struct {
	runtime *goja.Runtime
	vm      pointer
	job     func() // the one that is running

	between     func()
	lastWrapped pointer // the closure of the last job that WrapThenableJobs has seen

	// Declaring is set while a script of a context creates its global variables and functions.
	Declaring bool
	home      *Machine // itself, unless it is a context
	keepsJobs bool
	execute   func(instruction, pointer) // Unless something calls exec, the linker drops the method of bound.

	// A home has these from its first context on.
	tracker  *tracker
	inboxes  []inbox
	gathered int
}

// Of gives the Machine of a runtime. It panics if Check fails.
func Of(r *goja.Runtime) *Machine {
	Raise(Check())
	m := &Machine{runtime: r, vm: runtimeVM.of(pointer(r))}
	m.home = m
	return m
}

// Depth gives the size of the call stack, which is 0 while no JavaScript runs.
func (m *Machine) Depth() int { return len(vmCallers.of(m.vm)) }

// LendStack gives an idle runtime room for its operands. goja drops its own after each call, and grows it anew.
func (m *Machine) LendStack(room *[64]goja.Value) {
	if stack := vmStack.in(m.vm); *stack == nil {
		*stack = room[:0]
	}
}

// KeepRoom must follow a call from Go into a running runtime. goja cuts its stack back after one, but `for await` has
// by then made room for two values, and stores them unchecked when an iterator's method that is written in Go returns.
func KeepRoom(r *goja.Runtime) {
	vm := runtimeVM.of(pointer(r))
	stack := vmStack.in(vm)
	*stack = (*stack)[:max(len(*stack), min(cap(*stack), vmTop.of(vm)+2))]
}

// Aside runs fn as if no job were running, so that RunJobs works inside it.
func (m *Machine) Aside(fn func()) {
	defer func(job func()) { m.job = job }(m.job)
	m.job = nil
	fn()
}

// Overflowing reports whether goja is describing the stack because it has no room for another frame, and not for
// an ordinary error or an interrupt. On a full stack only Go's frames tell these apart.
func (m *Machine) Overflowing() bool {
	if m.Depth() <= vmMostCalls.of(m.vm) {
		return false
	}
	var callers [16]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(2, callers[:])])
	for {
		frame, more := frames.Next()
		if !more || strings.HasSuffix(frame.Function, ".captureStack") {
			caller, _ := frames.Next()
			return strings.HasSuffix(caller.Function, ".pushCtx")
		}
	}
}

// OnRaise has raise make each error that goja itself raises, while the operands that caused it are still in place.
// Scripts keep the constructors that they had, so an error that one of them makes never comes here.
// The error belongs to the context whose code is running.
func (m *Machine) OnRaise(raise func(class, message string) *goja.Object) {
	for class, raiser := range raisers {
		hook := m.runtime.ToValue(func(call goja.ConstructorCall) *goja.Object {
			m.switchTo(m.home.runtime) // The throw may close iterators.
			if r := m.current(); r != m.runtime {
				_, construct := native(raiser.of(pointer(runtimeGlobal.in(pointer(r)))))
				return (*construct)(call.Arguments, nil)
			}
			return raise(class, call.Argument(0).String())
		}).(*goja.Object)
		_ = hook.Set("prototype", m.runtime.Get(class).(*goja.Object).Get("prototype")) // It is writable.
		*raiser.in(pointer(runtimeGlobal.in(pointer(m.runtime)))) = hook
	}
}

// Frame is one call.
type Frame struct {
	// Function is nil for the top level of a script or of evaluated code, and for the initialisers of fields.
	Function *goja.Object
	// This is nil for an arrow function, whose receiver goja overwrites, and before a call of super.
	This goja.Value
	// Arguments are known for a built-in function, and hold only until the runtime goes on.
	Arguments  []goja.Value
	Constructs bool
	// Async says that the call is not on the stack, but waits for the one before it.
	Async bool
	// Combinator, if set, is the method of Promise that waits for its element Index. The frame has no code then.
	Combinator string
	Index      int

	program pointer
	pc      int
}

// File gives the text that the frame runs, or nil for a built-in function.
func (f Frame) File() *file.File {
	if f.program == nil {
		return nil
	}
	return programFile.of(f.program)
}

// FileOf gives the text of a program. It is the same for all its frames, and for no other program's.
func FileOf(p *goja.Program) *file.File { return programFile.of(pointer(p)) }

// Start gives a frame at the start of a function.
func Start(fn *goja.Object) Frame {
	if self := scripted(fn); self != nil {
		return Frame{Function: fn, program: functionProgram.of(self)}
	}
	return Frame{Function: fn}
}

// Name gives what goja calls the frame's code.
func (f Frame) Name() string { return programName.of(f.program).String() }

// Offset gives the place in File that goja noted last before the frame's instruction.
func (f Frame) Offset() int { return f.placeAt(f.nextPlace() - 1) }

// NextOffset gives the place that it noted first after that instruction.
func (f Frame) NextOffset() int { return f.placeAt(f.nextPlace()) }

func (f Frame) nextPlace() int {
	return sort.Search(len(programPlaces.of(f.program)), func(i int) bool {
		return placePC.of(row(programPlaces, f.program, i)) > f.pc
	})
}

func (f Frame) placeAt(i int) int {
	if i = min(i, len(programPlaces.of(f.program))-1); i < 0 {
		return 0
	}
	return placeOffset.of(row(programPlaces, f.program, i))
}

// Frames lists the calls on the stack, innermost first.
func (m *Machine) Frames() iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		stack, top := vmStack.of(m.vm), vmTop.of(m.vm) // The operands of a call end at top.
		var inner *goja.Object
		for i, r, call := m.Depth(), running, m.vm; call != nil; i, r = i-1, waiting {
			f, base, newTarget := r.frame(call, stack), r.base.of(call), r.newTarget.of(call)
			if call = nil; i > 0 {
				call = row(vmCallers, m.vm, i-1)
			}
			if base > top || f.program == nil && f.Function == nil {
				continue // It has just been suspended, or is a copy or a marker.
			}
			// goja has no frame for a constructor without code of its own.
			if made := f.constructing(stack[:top]); made != nil && made != inner &&
				!yield(Frame{Function: made, Constructs: true}) {
				return
			}
			if kind := Kind(f.Function); kind == "Function" || kind == "Class" {
				f.Constructs = newTarget != nil && waiting.pc.of(call) == returnsToGo
			}
			if f.program == nil {
				f.Arguments, base = stack[base:top], base-1
			}
			inner, top = f.Function, max(0, base-1)
			if !yield(f) {
				return
			}
		}
	}
}

func (r registers) frame(call pointer, stack []goja.Value) Frame {
	return newFrame(r.program.of(call), r.pc.of(call), stack, r.base.of(call))
}

func newFrame(program pointer, pc int, stack []goja.Value, base int) Frame {
	f := Frame{program: program, pc: pc}
	switch self := scripted(at(stack, base-1)); {
	case program == nil:
		f.Function, _ = at(stack, base-1).(*goja.Object)
		f.This = at(stack, base-2)
	case self != nil && functionProgram.of(self) == program:
		f.Function = stack[base-1].(*goja.Object)
		fallthrough
	default:
		f.This = at(stack, base)
	}
	return f
}

func at(stack []goja.Value, i int) goja.Value {
	if i < 0 || i >= len(stack) {
		return nil
	}
	return stack[i]
}
