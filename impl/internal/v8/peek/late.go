package peek

import (
	"errors"
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
)

// A function can be compiled at its first call. Until then its place is held by a stub, which mentions the variables
// that it needs, so that goja keeps them and its code shows where. The function is later compiled inside another that
// has those as parameters, and its instructions are pointed at the real ones. It then runs as if it had always been
// there.

var (
	makerProgram     = find[pointer]("newFunc", "prg") // The makers of other kinds of function start with this one.
	makerLength      = find[int]("newFunc", "length")
	classConstructor = find[pointer]("newClass", "ctor")
	classFields      = find[pointer]("newClass", "initFields")
	staticFields     = find[pointer]("newStaticFieldInit", "initFields")
	referenceSlot    = find[uint32]("resolveMixed", "idx")
	referenceKind    = find[uint8]("resolveMixed", "typ")
)

type role uint8

const (
	loads role = 1 << iota
	stores
	inSlot // its operand is a Slot's place
	refers
	makesFunction
	makesClass
	makesStatics
)

// roles holds the instructions that matter here, each with the one that does the same to a variable that needs no
// initialising.
var roles = map[string]struct {
	role  role
	plain string
}{
	"loadStash": {loads | inSlot, ""}, "loadStashLex": {loads | inSlot, "loadStash"}, "loadDynamic": {loads, ""},
	"storeStash": {stores | inSlot, ""}, "storeStashLex": {stores | inSlot, "storeStash"}, "_putValue": {stores, ""},
	"storeStashP": {inSlot, ""}, "storeStashLexP": {inSlot, "storeStashP"}, "resolveMixed": {refers, ""},
	"newFunc": {makesFunction, ""}, "newGeneratorFunc": {makesFunction, ""}, "newAsyncFunc": {makesFunction, ""},
	"newMethod": {makesFunction, ""}, "newGeneratorMethod": {makesFunction, ""}, "newAsyncMethod": {makesFunction, ""},
	"newArrowFunc": {makesFunction, ""}, "newAsyncArrowFunc": {makesFunction, ""},
	"newClass": {makesClass, ""}, "newDerivedClass": {makesClass, ""}, "newStaticFieldInit": {makesStatics, ""},
	"_pop": {}, "jump": {},
}

type opcode struct {
	role  role
	plain pointer
}

// What resolveRoles finds: an instruction of each type in roles, and what each type does.
var (
	sampled = map[string]words{}
	opcodes = map[pointer]opcode{}
)

func resolveRoles() error {
	anyInstruction := typeNamed("instruction")
	for name := range roles {
		t := typeNamed(name)
		if t == nil || anyInstruction == nil {
			return errors.New("no instruction " + name)
		} else if !t.Implements(anyInstruction) {
			t = reflect.PointerTo(t)
		}
		sample := reflect.New(anyInstruction)
		sample.Elem().Set(reflect.Zero(t))
		sampled[name] = *(*words)(sample.UnsafePointer())
	}
	for name, r := range roles {
		opcodes[sampled[name][0]] = opcode{r.role, sampled[r.plain][0]}
	}
	gojaAsyncMethod = sampled["newAsyncMethod"][0]
	opcodes[ourAsyncMethod] = opcodes[gojaAsyncMethod]
	return nil
}

func codeOf(program pointer) []words { return *(*[]words)(pointer(programCode.in(program))) }

// Slot is where a variable is kept.
type Slot struct {
	place uint32 // how many scopes up, in the top byte, and the index there
	// Fixed is false for a variable that is looked up by name.
	Fixed   bool
	checked bool // it may not be read before it is initialised
}

// Stub describes one of the stubs in a program.
type Stub struct {
	// Reads and Writes count the variables that it mentions. Length is that of the function.
	Reads, Writes, Length int
	// Compile gives the function, given the slots of the variables that were read. It runs once, on any goroutine.
	Compile func([]Slot) (*goja.Program, error)
}

// Helpers names the global lexical binding that holds the engine's built-in functions. Its "arrive" calls
// Machine.Arrive.
const Helpers = "%engine"

// waitingFunction has the code of every function that has not been called.
var waitingFunction = sync.OnceValue(func() *goja.Program {
	callee := &ast.DotExpression{Left: &ast.Identifier{Name: Helpers}, Identifier: ast.Identifier{Name: "arrive"}}
	body := &ast.ExpressionBody{Expression: &ast.CallExpression{Callee: callee}}
	arrow := &ast.ArrowFunctionLiteral{ParameterList: &ast.ParameterList{}, Body: body}
	program, _ := goja.CompileAST(&ast.Program{Body: []ast.Statement{&ast.ExpressionStatement{Expression: arrow}}}, true)
	return Made(program) // It has no error.
})

// late is the program of a function that has not been called.
type late struct {
	goja.Program
	slots   []Slot
	compile func([]Slot) (*goja.Program, error)
	once    sync.Once
	real    pointer
	err     error
}

// Linker finishes a program that has just been compiled. Any goroutine may use one.
type Linker struct {
	// StubAt tells whether the function that starts at an offset is a stub.
	StubAt func(offset int) (Stub, bool)
	// Outer holds what the parameters around the program stand for, from the one with the index First. No scope of the
	// program itself may have that many variables.
	Outer []Slot
	First int
}

// Link reports false if it cannot follow a stub's variables, as when one is a constant that it assigns.
func (l *Linker) Link(p *goja.Program) bool { return l.link(pointer(p)) }

func (l *Linker) link(program pointer) bool {
	if program == nil {
		return true
	}
	code, ok := codeOf(program), true
	for i := 0; i < len(code) && ok; i++ {
		switch op, operand := opcodes[code[i][0]], code[i][1]; {
		case op.role&inSlot != 0 && l.isOuter(*(*uint32)(operand)):
			slot := l.moved(*(*uint32)(operand), &ok)
			if code[i][1] = pointer(new(slot.place)); !slot.checked {
				code[i][0] = op.plain
			}
		case op.role == refers && l.isOuter(referenceSlot.of(operand)):
			slot := l.moved(referenceSlot.of(operand), &ok)
			if *referenceSlot.in(operand) = slot.place; !slot.checked {
				*referenceKind.in(operand) = 0
			}
		case op.role == makesFunction:
			ok = l.link(makerProgram.of(operand)) && l.postpone(operand)
		case op.role == makesClass:
			ok = l.link(classConstructor.of(operand)) && l.link(classFields.of(operand))
		case op.role == makesStatics:
			ok = l.link(staticFields.of(operand))
		}
	}
	return ok
}

const indexBits = 1<<24 - 1

func (l *Linker) isOuter(place uint32) bool {
	return len(l.Outer) > 0 && int(place&indexBits) >= l.First
}

func (l *Linker) moved(place uint32, ok *bool) Slot {
	slot := l.Outer[int(place&indexBits)-l.First]
	*ok = place>>24+slot.place>>24 <= 0xff
	slot.place += place &^ indexBits
	return slot
}

// postpone has an instruction that makes a stub make a function that waits for its first call.
func (l *Linker) postpone(maker pointer) bool {
	program := makerProgram.of(maker)
	stub, ok := l.StubAt(Frame{program: program}.placeAt(0))
	if !ok {
		return true
	}
	waiting := &late{Program: *(*goja.Program)(program), compile: stub.Compile}
	waiting.slots = make([]Slot, 0, stub.Reads)
	for _, instruction := range codeOf(program) {
		switch op := opcodes[instruction[0]]; {
		case op.role == loads:
			waiting.slots = append(waiting.slots, Slot{})
		case op.role&loads != 0:
			waiting.slots = append(waiting.slots, Slot{*(*uint32)(instruction[1]), true, op.plain != nil})
		case op.role&stores != 0:
			stub.Writes--
		}
	}
	*programCode.in(pointer(waiting)) = programCode.of(pointer(waitingFunction()))
	*makerProgram.in(maker), *makerLength.in(maker) = pointer(waiting), stub.Length
	return len(waiting.slots) == stub.Reads && stub.Writes == 0
}

// Made gives the code of the first function that a program makes.
func Made(p *goja.Program) *goja.Program {
	code := codeOf(pointer(p))
	at := slices.IndexFunc(code, func(instruction words) bool { return opcodes[instruction[0]].role == makesFunction })
	return (*goja.Program)(makerProgram.of(code[at][1]))
}

// Arrive has the waiting function that called the running built-in start again, as the function that it stands for.
func (m *Machine) Arrive() error {
	call := row(vmCallers, m.vm, m.Depth()-1)
	f := (*late)(waiting.program.of(call))
	if f.once.Do(f.finish); f.err != nil {
		return f.err
	}
	if self := scripted(at(vmStack.of(m.vm), waiting.base.of(call)-1)); self != nil &&
		functionProgram.of(self) == pointer(f) {
		*functionProgram.in(self) = f.real
	}
	*waiting.program.in(call), *waiting.pc.in(call) = f.real, len(codeOf(f.real))-3
	return nil
}

// compiledNow gives the code that a waiting function stands for, and any other as it is.
func compiledNow(p *goja.Program) *goja.Program {
	if unsafe.SliceData(codeOf(pointer(p))) != unsafe.SliceData(codeOf(pointer(waitingFunction()))) {
		return p
	}
	f := (*late)(pointer(p))
	if f.once.Do(f.finish); f.err != nil {
		panic(f.err)
	}
	return (*goja.Program)(f.real)
}

func (f *late) finish() {
	program, err := f.compile(f.slots)
	if f.real, f.err, f.slots, f.compile = pointer(program), err, nil, nil; err != nil {
		return
	}
	// The first call comes in at the end: it drops what the built-in returned, and jumps to the start.
	code := codeOf(f.real)
	back := words{sampled["jump"][0], pointer(new(int32(-len(code) - 1)))} //nolint:gosec // goja's own jumps are no wider.
	*(*[]words)(pointer(programCode.in(f.real))) = slices.Concat(code, []words{sampled["_pop"], back})
	*programName.in(f.real) = programName.of(pointer(f))
}
