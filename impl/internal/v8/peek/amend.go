package peek

import (
	"math"
	"math/big"
	"reflect"
	"sync"

	"github.com/dop251/goja"
)

// Some of goja's instructions give a wrong value or have no limit. Ours stand in their place, and call them for
// anything but numbers. They handle those faster than goja does, so a program loses no time.

// The sizes of V8's longest string and largest BigInt.
const (
	MaxStringLength = 1<<29 - 24
	MaxBigIntBits   = 1 << 30
)

// The first words of goja's numbers and of a string that only refers to its parts, and the instructions that ours call.
var (
	intType, floatType, ropeType       pointer
	gojaAdd, gojaMul, gojaInc, gojaDec instruction
)

// amendments gives what to do with an instruction, by its first word. Most have no mark, which saves the search.
var amendments = sync.OnceValues(func() (map[pointer]func(*instruction), *[1024]bool) {
	actions, marks := map[pointer]func(*instruction){}, new([1024]bool)
	on := func(name string, action func(*instruction)) instruction {
		sample := words{methodTable("instruction:goja." + name), pointer(new(int))}
		actions[sample[0]] = action
		return *(*instruction)(pointer(&sample))
	}
	by := func(ours instruction) func(*instruction) { return func(slot *instruction) { *slot = ours } }
	intType, floatType = (*words)(pointer(new(goja.Null().ToNumber())))[0], (*words)(pointer(new(goja.NaN())))[0]
	ropeType = methodTable("Value:*goja.concatString")
	gojaAdd, gojaMul = on("_add", by(add{})), on("_mul", by(multiply{}))
	gojaInc, gojaDec = on("_inc", by(new(count(1)))), on("_dec", by(new(count(-1))))
	on("concatStrings", func(slot *instruction) { *slot = &bound{original: *slot, treatment: joins} })
	for _, name := range [...]string{"setProp", "setPropP", "setPropStrict", "setPropStrictP"} {
		on(name, func(slot *instruction) {
			if *(*string)((*words)(pointer(slot))[1]) == "length" {
				*slot = &bound{original: *slot, treatment: setsLength}
			}
		})
	}
	for table, op := range opcodes {
		if op.role&(makesFunction|makesClass|makesStatics) != 0 {
			actions[table] = nil
		}
	}
	for table := range actions {
		marks[uintptr(table)/32%1024] = true
	}
	return actions, marks
})

// Amend puts our instructions into a program that has just been compiled.
func Amend(p *goja.Program) {
	if p == nil {
		return
	}
	actions, marks := amendments()
	code := codeOf(pointer(p))
	for i := range code {
		if table, operand := code[i][0], code[i][1]; !marks[uintptr(table)/32%1024] {
			continue
		} else if action := actions[table]; action != nil {
			action((*instruction)(pointer(&code[i])))
		} else if role := opcodes[table].role; role == makesFunction {
			if Amend((*goja.Program)(makerProgram.of(operand))); table == gojaAsyncMethod {
				code[i][0] = ourAsyncMethod
			}
		} else if role == makesClass {
			Amend((*goja.Program)(classConstructor.of(operand)))
			Amend((*goja.Program)(classFields.of(operand)))
		} else if role == makesStatics {
			Amend((*goja.Program)(staticFields.of(operand)))
		}
	}
}

// operands gives the values on top of the stack.
func operands(vm pointer, count int) []goja.Value {
	top := vmTop.of(vm)
	return vmStack.of(vm)[top-count : top]
}

func numberAt(slot *goja.Value) (float64, bool) {
	if value := (*words)(pointer(slot)); value[0] == intType {
		return float64(*(*int64)(value[1])), true
	} else if value[0] == floatType {
		return *(*float64)(value[1]), true
	}
	return 0, false
}

// finish ends an instruction that leaves a number in a slot and drops some values above it. goja has two types of
// number, and a Map takes them for different keys, so a whole one must have the first.
func finish(vm pointer, slot *goja.Value, result float64, drop int) {
	var boxed any
	table, whole := intType, int64(result)
	switch {
	case float64(whole) == result && math.Abs(result) <= 1<<53 && (whole != 0 || !math.Signbit(result)):
		boxed = whole
	case math.IsNaN(result):
		table, boxed = floatType, math.NaN()
	default:
		table, boxed = floatType, result
	}
	*(*words)(pointer(slot)) = words{table, (*words)(pointer(&boxed))[1]}
	*vmTop.in(vm) -= drop
	*running.pc.in(vm)++
}

func throwRange(message string) {
	panic(reflect.ValueOf(message).Convert(typeNamed("rangeError")).Interface())
}

// CheckLength throws if the strings among some values are too long to make one.
func CheckLength(values ...goja.Value) {
	length := 0
	for _, value := range values {
		if text, ok := value.(goja.String); ok {
			length += text.Length()
		}
	}
	if length > MaxStringLength {
		throwRange("Invalid string length")
	}
}

var ropeLength = find[int]("concatString", "length")

// checkStrings is a faster CheckLength, for strings alone. The flat ones have at least their length in the second word.
func checkStrings(texts []goja.Value) {
	size := 0
	for i := range texts {
		if text := (*words)(pointer(&texts[i])); text[0] == ropeType {
			size += ropeLength.of(text[1])
		} else {
			size += (*[2]int)(text[1])[1]
		}
	}
	if size > MaxStringLength {
		CheckLength(texts...)
	}
}

type (
	add      struct{}
	multiply struct{}
	count    float64 // ++ or --
)

func (add) exec(vm pointer) {
	pair := operands(vm, 2)
	if a, ok := numberAt(&pair[0]); ok {
		if b, ok := numberAt(&pair[1]); ok {
			finish(vm, &pair[0], a+b, 1)
			return
		}
	}
	gojaAdd.exec(vm)
	sum := operands(vm, 1)
	if _, isNumber := numberAt(&sum[0]); !isNumber && !goja.IsBigInt(sum[0]) {
		checkStrings(sum)
	}
}

func (multiply) exec(vm pointer) {
	pair := operands(vm, 2)
	if a, ok := numberAt(&pair[0]); ok {
		if b, ok := numberAt(&pair[1]); ok {
			finish(vm, &pair[0], a*b, 1)
			return
		}
	}
	bits := func(i int) int { return (*big.Int)((*words)(pointer(&pair[i]))[1]).BitLen() }
	if goja.IsBigInt(pair[0]) && goja.IsBigInt(pair[1]) && bits(0)+bits(1)-1 > MaxBigIntBits {
		throwRange("Maximum BigInt size exceeded")
	}
	gojaMul.exec(vm)
}

func (step *count) exec(vm pointer) {
	switch n, ok := numberAt(&operands(vm, 1)[0]); {
	case !ok && goja.IsBigInt(operands(vm, 1)[0]) && *step > 0:
		gojaInc.exec(vm)
	case !ok && goja.IsBigInt(operands(vm, 1)[0]):
		gojaDec.exec(vm)
	case !ok:
		n = operands(vm, 1)[0].ToFloat()
		fallthrough
	default:
		finish(vm, &operands(vm, 1)[0], n+float64(*step), 0)
	}
}

// setLength runs an instruction that assigns a length. goja goes on counting the items that an array loses that way,
// and would then overlook as many holes. Counting too few only keeps it from a shortcut.
func setLength(original instruction, vm pointer) {
	kind, self := inside(operands(vm, 2)[0])
	if kind != "Array" {
		original.exec(vm)
		return
	}
	before := len(arrayItems.of(self))
	original.exec(vm)
	*arrayFilled.in(self) = max(0, arrayFilled.of(self)-max(0, before-len(arrayItems.of(self))))
}
