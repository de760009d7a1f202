package gonode

import (
	"fmt"
	"math"
	"math/big"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja"
)

func inexact(integer any) error {
	return fmt.Errorf("a number cannot hold %v exactly: use a string or a *big.Int", integer)
}

func (r *Runtime) encodeScalar(v reflect.Value) (goja.Value, error) {
	vm := r.realm.VM
	switch {
	case v.CanInt():
		if v.Int() > maxExact || v.Int() < -maxExact {
			return nil, inexact(v.Int())
		}
		return vm.ToValue(v.Int()), nil
	case v.CanUint():
		if v.Uint() > maxExact {
			return nil, inexact(v.Uint())
		}
		return vm.ToValue(v.Uint()), nil
	case v.Kind() == reflect.String:
		if !utf8.ValidString(v.String()) {
			return nil, fmt.Errorf("the string %.40q is not valid UTF-8: use a []byte", v.String())
		}
		return vm.ToValue(v.String()), nil
	case v.Kind() == reflect.Bool:
		return vm.ToValue(v.Bool()), nil
	case v.Kind() == reflect.Float64:
		return vm.ToValue(v.Float()), nil
	case v.Kind() == reflect.Float32:
		// By way of its shortest digits, so that 0.1 stays 0.1.
		number, err := strconv.ParseFloat(strconv.FormatFloat(v.Float(), 'g', -1, 32), 64)
		return vm.ToValue(number), err
	}
	return nil, fmt.Errorf("cannot convert a %v to JavaScript", v.Type())
}

// wholeNumber gives the integer that value is, or nil.
func wholeNumber(value goja.Value) *big.Int {
	if goja.IsBigInt(value) {
		return value.Export().(*big.Int)
	}
	if !goja.IsNumber(value) || value.ToFloat() != math.Trunc(value.ToFloat()) || goja.IsInfinity(value) {
		return nil
	}
	whole, _ := big.NewFloat(value.ToFloat()).Int(nil)
	return whole
}

func decodeScalar(value goja.Value, target reflect.Value) error {
	switch {
	case isAbsent(value):
		target.SetZero()
	case target.Kind() == reflect.String && goja.IsString(value):
		text := value.String()
		if strings.ContainsRune(text, utf8.RuneError) && hasLoneSurrogate(value.(goja.String)) {
			return fmt.Errorf("the string %.40q has half of a surrogate pair, which UTF-8 cannot hold", text)
		}
		target.SetString(text)
	case target.Kind() == reflect.Bool && value.ExportType() == reflect.TypeFor[bool]():
		target.SetBool(value.ToBoolean())
	case target.CanFloat() && goja.IsNumber(value) && !target.OverflowFloat(value.ToFloat()):
		target.SetFloat(value.ToFloat())
	case target.CanInt() && goja.IsNumber(value) && math.Abs(value.ToFloat()) <= maxExact &&
		float64(value.ToInteger()) == value.ToFloat() && !target.OverflowInt(value.ToInteger()):
		target.SetInt(value.ToInteger())
	case isBytes(target.Type()) && goja.IsString(value):
		var text string
		err := decodeScalar(value, reflect.ValueOf(&text).Elem())
		target.SetBytes([]byte(text))
		return err
	default:
		return decodeWhole(value, target)
	}
	return nil
}

// decodeWhole stores any integer that fits, and fails for all else.
func decodeWhole(value goja.Value, target reflect.Value) error {
	switch whole := wholeNumber(value); {
	case whole == nil:
		return unfit(value, target)
	case goja.IsNumber(value) && math.Abs(value.ToFloat()) > maxExact && !target.CanFloat():
		return fmt.Errorf("%w: beyond 2^53 a number has lost digits, so use a BigInt", unfit(value, target))
	case target.CanInt() && whole.IsInt64() && !target.OverflowInt(whole.Int64()):
		target.SetInt(whole.Int64())
	case target.CanUint() && whole.IsUint64() && !target.OverflowUint(whole.Uint64()):
		target.SetUint(whole.Uint64())
	case target.Kind() == reflect.Float64 && whole.CmpAbs(big.NewInt(maxExact)) <= 0:
		target.SetFloat(float64(whole.Int64()))
	default:
		return unfit(value, target)
	}
	return nil
}

func hasLoneSurrogate(text goja.String) bool {
	const mask, high, low = 0xfc00, 0xd800, 0xdc00
	for i := 0; i < text.Length(); i++ {
		if half := text.CharAt(i) & mask; half == high && i+1 < text.Length() && text.CharAt(i+1)&mask == low {
			i++
		} else if half == high || half == low {
			return true
		}
	}
	return false
}
