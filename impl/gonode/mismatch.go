package gonode

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// conversionError says where in a value a conversion failed.
type conversionError struct {
	subject string   // such as "argument 1"; may be empty
	path    []string // the innermost step first, each ".name" or "[index]"
	cause   error
}

func (e *conversionError) Error() string {
	const shown = 12
	path := slices.Clone(e.path)
	if slices.Reverse(path); len(path) > shown {
		path = append(path[:shown], "...")
	}
	place := e.subject
	if len(path) > 0 {
		place = strings.TrimPrefix(place+", field "+strings.TrimPrefix(strings.Join(path, ""), "."), ", ")
	}
	return place + ": " + e.cause.Error()
}

func (e *conversionError) Unwrap() error { return e.cause }

func located(err error) *conversionError {
	if e, ok := err.(*conversionError); ok { //nolint:errorlint // One that is wrapped belongs to another conversion.
		return e
	}
	return &conversionError{cause: err}
}

// within says whose conversion failed.
func within(err error, subject string) error {
	e := located(err)
	e.subject = subject
	return e
}

// at adds a step to the front of an error's path: a name, or an index.
func at[Step string | int](err error, step Step) error {
	e, format := located(err), ".%v"
	if _, isIndex := any(step).(int); isIndex {
		format = "[%v]"
	}
	e.path = append(e.path, fmt.Sprintf(format, step))
	return e
}

var (
	errTooDeep = fmt.Errorf("the value contains itself, or is nested more than %d deep", mostDepth)
	errTooBig  = fmt.Errorf("the value has more than %d parts", mostValues)
	errNoOwner = errors.New("the Value belongs to another Runtime")
)

// unfit words a mismatch, without running any of the value's code.
func unfit(value goja.Value, target reflect.Value) error {
	var what string
	switch object, isObject := value.(*goja.Object); {
	case isFunction(value):
		what = "a function"
	case isObject && object.ClassName() == "Array":
		what = "an array"
	case isObject && v8.KindOf(object) == "Promise":
		what = "a promise"
	case isObject:
		what = "an object"
	case goja.IsString(value):
		what = fmt.Sprintf("the string %.40q", value.String())
	case goja.IsNumber(value):
		what = "the number " + value.String()
	case goja.IsBigInt(value):
		what = fmt.Sprintf("the BigInt %.40s", value.String())
	case value.ExportType() == reflect.TypeFor[bool]():
		what = value.String()
	default:
		what = "a symbol"
	}
	return fmt.Errorf("cannot convert %s to %v", what, target.Type())
}

// mismatch makes the exception for a value that could not be converted.
func (r *Runtime) mismatch(err error) goja.Value {
	return r.realm.Error(
		&nodeerr.Error{Class: nodeerr.TypeError, Code: "ERR_INVALID_ARG_TYPE", Message: err.Error(), Bare: true})
}
