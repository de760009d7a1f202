package language

import (
	"math/big"
	"runtime"
	"strings"
	"syscall"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/errors"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// This file makes built-ins throw where V8's do, and goja's would exhaust Go's stack or memory, which ends the process.

func (r *realm) installLimits() {
	// These can reach each other without a call of a script's function, which is all that goja counts.
	for path := range strings.FieldsSeq("Error.prototype.toString RegExp.prototype.toString Array.prototype.toString " +
		"Array.prototype.toLocaleString Object.prototype.toLocaleString Date.prototype.toJSON Promise.prototype.catch " +
		"Promise.prototype.finally") {
		r.mend(path, r.descending)
	}
	peek.WrapEach(prototypeOf(r.global.Get("String").(*goja.Object)), func(original peek.Native) peek.Native {
		return func(call goja.FunctionCall) goja.Value {
			if _, converts := call.This.(*goja.Object); converts {
				r.descend()
			}
			return original(call)
		}
	})
	Mend(prototypeOf(r.global.Get("Iterator").(*goja.Object)).GetSymbol(goja.SymIterator), r.descending) // for yield*
	r.mend("Array.prototype.flat", func(call goja.FunctionCall, flat peek.Native) goja.Value {
		if depth := call.Argument(0); goja.IsNumber(depth) && depth.ToInteger() > errors.MaxNesting {
			r.checkNesting(call.This, errors.MaxNesting)
		}
		return flat(call)
	})
	for path, at := range map[string]int{"Function.prototype.apply": 1, "Reflect.apply": 2, "Reflect.construct": 1} {
		r.mend(path, func(call goja.FunctionCall, apply peek.Native) goja.Value {
			const mostArguments = 1 << 22
			if list, ok := call.Argument(at).(*goja.Object); ok && peek.Length(list) > mostArguments {
				r.throw("RangeError", errors.Overflow)
			}
			return r.descending(call, apply)
		})
	}
	for _, name := range [...]string{"asIntN", "asUintN"} {
		r.mend("BigInt."+name, func(call goja.FunctionCall, wrap peek.Native) goja.Value {
			bits := numberOf(call.Argument(0))
			if !(bits > peek.MaxBigIntBits && bits < 1<<53 && goja.IsBigInt(call.Argument(1))) {
				return wrap(call)
			} else if name == "asUintN" && call.Argument(1).Export().(*big.Int).Sign() < 0 {
				r.throw("RangeError", "Maximum BigInt size exceeded")
			}
			return call.Argument(1)
		})
	}
	r.limitStrings()
	r.limitBuffers()
}

func (r *realm) descending(call goja.FunctionCall, original peek.Native) goja.Value {
	r.descend()
	return original(call)
}

// descend throws if Go's stack is deeper than scripts alone can make it. Measuring walks the stack, so it is rare.
func (r *realm) descend() {
	const interval, mostFrames = 4096, 250_000
	if r.descents++; r.descents%interval == 0 && runtime.Callers(mostFrames, make([]uintptr, 1)) > 0 {
		r.throw("RangeError", errors.Overflow)
	}
}

func (r *realm) checkNesting(array goja.Value, room int) {
	if room < 0 {
		r.throw("RangeError", errors.Overflow)
	}
	for _, item := range peek.Items(array) {
		r.checkNesting(item, room-1)
	}
}

func (r *realm) checkLength(length float64) {
	if length > peek.MaxStringLength {
		r.throw("RangeError", "Invalid string length")
	}
}

// lengthOf gives the length of a string, and 0 for any other value.
func lengthOf(values ...goja.Value) (total float64) {
	for _, value := range values {
		if text, ok := value.(goja.String); ok {
			total += float64(text.Length())
		}
	}
	return total
}

// numberOf gives a primitive as a number, and 0 for a value whose conversion a script could see.
func numberOf(value goja.Value) float64 {
	if goja.IsNumber(value) || goja.IsString(value) {
		return value.ToFloat()
	}
	return 0
}

func (r *realm) limitStrings() {
	padded := func(call goja.FunctionCall) float64 {
		if goja.IsString(call.Argument(1)) && lengthOf(call.Argument(1)) == 0 {
			return 0
		}
		return numberOf(call.Argument(0))
	}
	for path, least := range map[string]func(goja.FunctionCall) float64{
		"String.prototype.replace":  func(goja.FunctionCall) float64 { return 0 },
		"String.prototype.padStart": padded,
		"String.prototype.padEnd":   padded,
		"String.prototype.concat": func(call goja.FunctionCall) float64 {
			return lengthOf(call.This) + lengthOf(call.Arguments...)
		},
		"String.prototype.repeat": func(call goja.FunctionCall) float64 {
			if goja.IsInfinity(call.Argument(0)) {
				return 0 // That has an error of its own.
			}
			return lengthOf(call.This) * numberOf(call.Argument(0))
		},
		"String.prototype.replaceAll": func(call goja.FunctionCall) float64 {
			text, with := call.This, call.Argument(1)
			if lengthOf(text)*lengthOf(with) <= peek.MaxStringLength/2 || !goja.IsString(call.Argument(0)) ||
				strings.Contains(with.String(), "$") {
				return 0
			}
			return float64(strings.Count(text.String(), call.Argument(0).String())) * lengthOf(with)
		},
		"Array.prototype.join": func(call goja.FunctionCall) float64 {
			separator := 1.0
			if !goja.IsUndefined(call.Argument(0)) {
				separator = lengthOf(call.Argument(0))
			}
			return lengthOf(peek.Items(call.This)...) + separator*(peek.Length(call.This)-1)
		},
	} {
		r.mend(path, func(call goja.FunctionCall, original peek.Native) goja.Value {
			r.checkLength(least(call))
			result := original(call)
			peek.CheckLength(result)
			return result
		})
	}
}

// checkRoom asks the system for a large block before Go does, for which a refusal is fatal.
func (r *realm) checkRoom(bytes float64) {
	const large, longest = 1 << 26, 1<<53 - 1
	if !(bytes > large && bytes <= longest) {
		return
	}
	block, err := syscall.Mmap(-1, 0, int(bytes)+large, syscall.PROT_READ|syscall.PROT_WRITE,
		syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		r.throw("RangeError", "Array buffer allocation failed")
	}
	check(syscall.Munmap(block))
}

func (r *realm) limitBuffers() {
	for name := range strings.FieldsSeq("ArrayBuffer Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array " +
		"Int32Array Uint32Array Float16Array Float32Array Float64Array BigInt64Array BigUint64Array") {
		With(r.global, name, func(class *goja.Object) {
			size := 1.0
			if name != "ArrayBuffer" {
				size = class.Get("BYTES_PER_ELEMENT").ToFloat()
				peek.Use(r.global, "Uint8Array") // What they all inherit is mended through that one.
			}
			MendNew(class, func(args []goja.Value, newTarget *goja.Object, construct peek.Constructor) *goja.Object {
				if len(args) > 0 {
					r.checkRoom(size * max(numberOf(args[0]), peek.Length(args[0])))
				}
				return construct(args, newTarget)
			})
		})
	}
	for _, name := range [...]string{"transfer", "transferToFixedLength"} {
		r.mend("ArrayBuffer.prototype."+name, func(call goja.FunctionCall, transfer peek.Native) goja.Value {
			r.checkRoom(numberOf(call.Argument(0)))
			return transfer(call)
		})
	}
}
