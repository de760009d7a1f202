package gonode

import (
	"context"
	"encoding"
	"encoding/json"
	"math/big"
	"reflect"
	"time"

	"github.com/dop251/goja"
)

// The limits of one conversion. They refuse a cycle, a sparse array or a graph that unfolds into too large a tree.
const (
	mostDepth  = 1000
	mostValues = 1 << 24
	// maxExact is the last integer of a run that a float64 holds exactly.
	maxExact = 1 << 53
)

var (
	asyncType         = reflect.TypeFor[async]()
	bigIntType        = reflect.TypeFor[big.Int]()
	bytesType         = reflect.TypeFor[[]byte]()
	causeBoxType      = reflect.TypeFor[*causeBox]()
	contextType       = reflect.TypeFor[context.Context]()
	errorType         = reflect.TypeFor[error]()
	gojaValueType     = reflect.TypeFor[goja.Value]()
	marshalerType     = reflect.TypeFor[json.Marshaler]()
	textMarshalerType = reflect.TypeFor[encoding.TextMarshaler]()
	timeType          = reflect.TypeFor[time.Time]()
	valueType         = reflect.TypeFor[Value]()
)

func implements(t, methods reflect.Type) bool {
	return t != nil && t.NumMethod() > 0 && t.Implements(methods)
}

// ofGoja reports whether t is one of goja's types, or a pointer to one. goja converts those itself.
func ofGoja(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t.PkgPath() == gojaValueType.PkgPath()
}

// isScalar reports whether t is one of Go's own types of truth, number or text.
func isScalar(t reflect.Type) bool {
	return (t.Kind() >= reflect.Bool && t.Kind() <= reflect.Float64 || t.Kind() == reflect.String) && t.PkgPath() == ""
}
