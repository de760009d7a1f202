package peek

import (
	"reflect"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

var programCode = find[rows]("Program", "code")

// Op is what an instruction does with its target.
type Op int

// The operations that are told apart.
const (
	Other        Op = iota
	Read            // a property of it
	Write           // a property of it
	Delete          // a property of it
	Assign          // it to a variable
	Call            // it
	Construct       // with it
	Iterate         // over it, for a loop or an array pattern
	Spread          // it into an array
	SpreadInCall    // it into arguments
	Enumerate       // keys, for a for-in loop
	Destructure     // it with an object pattern
	In              // look for a key in it
	InstanceOf      // test against it
	Extend          // it with a class
	Throw           // it
)

// Origin is where the target of an instruction came from.
type Origin int

// The origins that are told apart.
const (
	FromExpression Origin = iota
	FromLiteral
	FromPattern // a part of what an outer pattern takes apart
	FromLoop    // the value for one round of a for statement
)

// shapes holds goja's instructions by family. The target and the key lie that far below the top of the stack; a key
// that is not there is in the instruction.
var shapes = map[string]struct {
	op          Op
	target, key int
}{
	"getProp": {Read, 1, 0}, "getElem": {Read, 2, 1}, "getKey": {Read, 2, 1}, "getPrivateProp": {Read, 1, 0},
	"setProp": {Write, 2, 0}, "setElem": {Write, 3, 2}, "setPrivateProp": {Write, 2, 0},
	"getPropRef": {Write, 1, 0}, "getElemRef": {Write, 2, 1}, "deleteProp": {Delete, 1, 0}, "deleteElem": {Delete, 2, 1},
	"storeStack": {Assign, 1, 0}, "storeStash": {Assign, 1, 0}, "putValue": {Assign, 1, 0},
	"throwAssignToConst": {Assign, 1, 0}, "call": {op: Call}, "callEval": {op: Call}, "new": {op: Construct},
	"iterate": {Iterate, 1, 0}, "pushArraySpread": {Spread, 1, 0}, "pushSpread": {SpreadInCall, 0, 0},
	"checkObjectCoercible": {Destructure, 1, 0}, "createDestructSrc": {Destructure, 1, 0},
	"op_in": {In, 1, 2}, "privateIn": {In, 1, 0}, "op_instanceof": {InstanceOf, 1, 0},
	"newDerivedClass": {Extend, 1, 0}, "throw": {Throw, 1, 0},
	"enumerate": {Enumerate, 1, 0}, "enumNext": {op: Enumerate},
}

var origins = map[string]Origin{
	"loadVal": FromLiteral, "getKey": FromPattern, "iterGetNextOrUndef": FromPattern, "enumGet": FromLoop,
}

// instruction gives the instruction that lies some way after the frame's own, and its family.
func (f Frame) instruction(after int) (family string, instruction reflect.Value) {
	if f.program == nil || f.pc+after < 0 || f.pc+after >= len(programCode.of(f.program)) {
		return "", instruction
	}
	code := unbound(row(programCode, f.program, f.pc+after))
	return familyOf(code), unwrap(code)
}

var familyOf = byType(func(name string) string {
	family := strings.TrimPrefix(name, "_")
	for _, variant := range [...]string{"P", "Strict", "Callee", "KeepKey", "Variadic", "Lex", "1", "Res", "Id"} {
		family = strings.TrimSuffix(family, variant)
	}
	return family
})

// Op says what the frame is doing. For a Read or Write of a property that is named in the code, it gives the name.
func (f Frame) Op() (op Op, name string) {
	family, instruction := f.instruction(0)
	switch op = shapes[family].op; {
	case op == Other || op == Assign:
	case op == Throw && placePC.of(row(programPlaces, f.program, max(0, f.nextPlace()-1))) != f.pc:
		op = Other // It is goja's own, and stands for no statement.
	case instruction.Kind() == reflect.String:
		name = unistring.String(instruction.String()).String()
	case strings.Contains(family, "rivate"):
		name = "#" + unistring.String(instruction.FieldByName("name").String()).String()
	}
	if next, _ := f.instruction(1); next == "getValue" && strings.HasSuffix(family, "Ref") {
		op = Read
	}
	return op, name
}

// Step is the operation that is under way. While a built-in function runs, that is the Call or Construct of it.
type Step struct {
	Op   Op
	From Origin
	// Target is never nil. Key is the property, or for Destructure the first that is asked for, or nil.
	Target, Key goja.Value
	// HasDefault says that the pattern has a default for Key.
	HasDefault bool
	// This and Arguments belong to a Call or Construct.
	This      goja.Value
	Arguments []goja.Value
}

// Step describes what the runtime is doing. Its Arguments hold only until it goes on.
func (m *Machine) Step() Step {
	stack, top, base := vmStack.of(m.vm), vmTop.of(m.vm), running.base.of(m.vm)
	f, s := running.frame(m.vm, stack), Step{Target: goja.Undefined()}
	if base > top {
		return s
	}
	if f.program == nil && f.Function != nil {
		return Step{Op: Call, Target: f.Function, This: f.This, Arguments: stack[base:top]}
	}
	family, instruction := f.instruction(0)
	previous, _ := f.instruction(-1)
	op, name := f.Op()
	s.Op, s.From = op, origins[previous]
	target := top - shapes[family].target
	switch {
	case op == Other:
		return s
	case op == Call || op == Construct:
		target = calleeAt(instruction, stack[:top], op)
		s.This, s.Arguments = at(stack, target-1), stack[target+1:top]
	case op == Destructure:
		s.Key, s.HasDefault = m.firstKey(f)
	case shapes[family].key > 0:
		s.Key = at(stack, top-shapes[family].key)
	default:
		s.Key = m.runtime.ToValue(name)
	}
	// goja has a value of its own for a callee that is missing, which throws when it is touched.
	if v := at(stack, target); v != nil && !strings.HasSuffix(unwrap(v).Type().Name(), "Unresolved") {
		s.Target = v
	}
	return s
}

// calleeAt finds the callee among the operands. Where arguments are spread, a marker lies below it and its receiver.
func calleeAt(instruction reflect.Value, operands []goja.Value, op Op) int {
	if instruction.CanUint() {
		return len(operands) - int(instruction.Uint()) - 1
	}
	for i, v := range slices.Backward(operands) {
		if symbol, ok := v.(*goja.Symbol); ok && symbol.String() == "[variadic marker]" {
			if op == Call {
				i++
			}
			return i + 1
		}
	}
	return -1
}

// constructing gives the constructor that the frame's new expression runs, or nil.
func (f Frame) constructing(operands []goja.Value) *goja.Object {
	if family, instruction := f.instruction(0); family == "new" {
		class := at(operands, calleeAt(instruction, operands, Construct))
		if _, ok := goja.AssertConstructor(class); ok {
			return class.(*goja.Object)
		}
	}
	return nil
}

// firstKey reads the code of a pattern's first property. That copies the source, may resolve a variable, and then
// either reads a name or loads a key and converts it.
func (m *Machine) firstKey(f Frame) (key goja.Value, hasDefault bool) {
	if family, _ := f.instruction(1); family != "dup" {
		return nil, false
	}
	for f.pc += 2; ; f.pc++ {
		family, instruction := f.instruction(0)
		next, _ := f.instruction(1)
		switch {
		case family == "getProp" && key == nil:
			_, name := f.Op()
			return m.runtime.ToValue(name), next == "jdef"
		case family == "loadVal" && next == "toPropertyKey":
			constant := reflect.New(instruction.Type()) // It holds nothing but the value.
			constant.Elem().Set(instruction)
			key = *(*goja.Value)(constant.UnsafePointer())
			f.pc++
		case !strings.HasPrefix(family, "resolve"):
			return key, family == "getKey" && next == "jdef"
		}
	}
}
