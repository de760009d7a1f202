// Package nodeerr holds Node's error codes and their wording. It knows nothing of goja: package realm turns an
// Error into a JavaScript object.
package nodeerr

import (
	"fmt"
	"slices"
	"strings"
)

// Class names the JavaScript constructor of an error.
type Class string

// The classes that Node's errors have.
const (
	Plain       Class = "Error"
	TypeError   Class = "TypeError"
	RangeError  Class = "RangeError"
	SyntaxError Class = "SyntaxError"
	URIError    Class = "URIError"
)

// Error is an error as a script sees it.
type Error struct {
	Class   Class
	Code    string // empty if the error has none
	Message string
	// Props are further own properties, in order. A "code" among them fixes where that property stands.
	Props []Prop
	// Bare keeps the code out of the stack's first line, as for errors that Node raises from native code.
	// Only codes that start with "ERR_" are ever shown there.
	Bare  bool
	Cause error
}

// Prop is an own property of an error.
type Prop struct {
	Name  string
	Value any
}

func (e *Error) Error() string { return e.Message }

func (e *Error) Unwrap() error { return e.Cause }

// With adds an own property and returns e.
func (e *Error) With(name string, value any) *Error {
	e.Props = append(e.Props, Prop{name, value})
	return e
}

// table maps a key to its wording. A key is a code, "CODE/variant", or "/name" for an error without a code.
type table map[string]struct {
	class  Class
	format string
}

// native lists the keys of the errors that are always Bare (case errors/native-errors-hide-code).
var native = []string{
	"ERR_CONSTRUCT_CALL_INVALID", "ERR_DLOPEN_DISABLED", "ERR_DLOPEN_FAILED",
	"ERR_DLOPEN_FAILED/header", "ERR_DLOPEN_FAILED/short", "ERR_INVALID_ARG_TYPE/port",
	"ERR_INVALID_ARG_TYPE/string", "ERR_INVALID_MODULE/linked", "ERR_INVALID_OBJECT_DEFINE_PROPERTY",
	"ERR_INVALID_OBJECT_DEFINE_PROPERTY/accessor", "ERR_INVALID_URL", "ERR_MISSING_ARGS/postMessage",
	"ERR_CLOSED_MESSAGE_PORT", "ERR_CONSTRUCT_CALL_REQUIRED", "ERR_CONSTRUCT_CALL_REQUIRED/class",
	"ERR_INVALID_ARG_TYPE/buffer", "ERR_INVALID_ARG_TYPE/bytes", "ERR_INVALID_ARG_TYPE/clone",
	"ERR_INVALID_ARG_TYPE/transfer", "ERR_INVALID_TRANSFER_OBJECT", "ERR_MISSING_TRANSFERABLE_IN_TRANSFER_LIST",
	"ERR_SCRIPT_EXECUTION_TIMEOUT",
}

// New words the error that key names; each argument fills one %s. An unknown key is a bug in gonode, and panics.
func New(key string, args ...any) *Error {
	for _, wordings := range [...]func() table{core, modules, engine, text, system, threads, typescript} {
		if w, ok := wordings()[key]; ok {
			texts := make([]any, len(args))
			for i, arg := range args {
				texts[i] = fmt.Sprint(arg)
			}
			code, _, _ := strings.Cut(key, "/")
			bare := slices.Contains(native, key)
			return &Error{Class: w.class, Code: code, Message: fmt.Sprintf(w.format, texts...), Bare: bare}
		}
	}
	panic("nodeerr: no wording for " + key)
}
