package errors

import (
	"errors"
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// This file words the failures of calls, classes, operators and evaluated code.

func (f *fault) notCallable() string {
	callee, constructs := f.callee()
	switch {
	case callee == nil:
		return ""
	case f.builtin == "" && constructs:
		return spell(callee) + " is not a constructor"
	case f.builtin == "" || f.builtin == "call" || f.builtin == "apply":
		return spell(callee) + " is not a function"
	}
	return f.argument() + " is not a function"
}

// argument describes the value that a built-in wanted to call.
func (f *fault) argument() string {
	kind := primitiveType(f.detail)
	switch typed := f.errors.release.Has(release.CallbackErrorsShowType); {
	case strings.HasPrefix(f.detail, "[object ") && !typed:
		return "#<Object>"
	case !typed || f.detail == "undefined":
		return f.detail
	case strings.HasPrefix(f.detail, "[object "):
		return "object"
	case f.detail == "null":
		return "object null"
	case kind == "string":
		return `string "` + f.detail + `"`
	}
	return kind + " " + f.detail
}

// primitiveType infers the type of a primitive from its text.
func primitiveType(text string) string {
	switch {
	case text == "true" || text == "false":
		return "boolean"
	case text != "" && strings.Trim(text, "-."+digits) == "":
		return "number"
	}
	return "string"
}

// takeCallbacks names the built-ins whose only object argument is a function.
const takeCallbacks = "every filter find findIndex findLast findLastIndex flatMap forEach map reduce reduceRight some"

// notObject covers the many operations for which goja has a single message.
func (f *fault) notObject() string {
	callee, constructs := f.callee()
	switch name := spell(callee); {
	case constructs && name == "Promise":
		return "Promise resolver " + f.detail + " is not a function"
	case f.builtin != "" && strings.HasPrefix(name, "Reflect.") && f.builtin != "apply" && f.builtin != "construct":
		return name + " called on non-object"
	case f.builtin != "" && !slices.Contains(strings.Fields(takeCallbacks), f.builtin):
		return ""
	case f.builtin == "" && f.program == nil:
		return f.detail + " is not a function"
	}
	if callee != nil {
		return f.notCallable()
	}
	if n := f.membershipTest(); n != nil {
		f.culprit = f.end(n.Left) + max(0, strings.Index(f.Text[f.end(n.Left):], n.Operator.String()))
		if n.Operator == token.INSTANCEOF {
			return "Right-hand side of 'instanceof' is not an object"
		}
		key := f.key(&ast.BracketExpression{Member: n.Left})
		return "Cannot use 'in' operator to search for '" + key + "' in " + f.detail
	}
	return ""
}

// membershipTest finds the in or instanceof expression that failed. goja folds one of constants and gives it no
// place, so that the next one in the text has to do.
func (f *fault) membershipTest() *ast.BinaryExpression {
	for at := f.place; at.program != nil && f.builtin == ""; {
		n, ok := nearest[*ast.BinaryExpression](at.path())
		if ok && (n.Operator == token.IN || n.Operator == token.INSTANCEOF) &&
			(at == f.place || strings.Trim(spell(n.Right), `"`) == f.detail) {
			return n
		}
		next := strings.Index(at.Text[at.offset:], " in")
		if next < 0 {
			break
		}
		at.offset += next + 1
	}
	return nil
}

func (f *fault) refused() string {
	message := f.errors.Refusal
	f.errors.Refusal = ""
	if f.assigned(); strings.Contains(message, f.detail) {
		return message
	}
	return ""
}

func (f *fault) uninitialised() string {
	// An import is read through generated getters, which have no place in the text.
	for f.generated && len(f.frames) > 1 {
		f.frames = f.frames[1:]
		f.place = f.errors.locate(&f.frames[0])
	}
	if f.program == nil {
		return ""
	}
	name := identifier(f.Text[f.offset:])
	if n, ok := nearest[*ast.AssignExpression](f.code()); ok && f.start(n) == f.offset {
		f.assigned()
	}
	if name == "" {
		return ""
	}
	return "Cannot access '" + name + "' before initialization"
}

func (f *fault) classCalled() string {
	callee, _ := f.callee()
	object, name := member(callee)
	if name == "call" || name == "apply" {
		_, name = member(object)
	}
	if class, ok := callee.(*ast.ClassLiteral); ok && class.Name != nil {
		name = class.Name.Name.String()
	}
	return strings.Join(strings.Fields("Class constructor "+name+" cannot be invoked without 'new'"), " ")
}

func (f *fault) badHeritage() string {
	class, ok := nearest[*ast.ClassLiteral](f.code())
	if !ok || class.SuperClass == nil {
		return ""
	}
	f.culprit = f.start(class.SuperClass)
	value := "undefined"
	if origin := f.origin(class.SuperClass); strings.HasPrefix(origin, "{") || strings.HasPrefix(origin, "require(") {
		value = "#<Object>"
	}
	return "Class extends value " + value + " is not a constructor or null"
}

func (f *fault) badCount() string {
	if call, ok := nearest[*ast.CallExpression](f.path()); ok && len(call.ArgumentList) > 0 {
		if count := f.origin(call.ArgumentList[0]); count == "Infinity" || primitiveType(count) == "number" {
			return "Invalid count value: " + count
		}
	}
	return ""
}

func (f *fault) fraction() string {
	if !strings.Contains(f.detail, ".") || primitiveType(f.detail) != "number" {
		return ""
	}
	return "The number " + f.detail + " cannot be converted to a BigInt because it is not an integer"
}

// unparsed words the errors of eval, Function and RegExp.
func (f *fault) unparsed() string {
	message, _, _ := strings.Cut(f.detail, " at "+evalSource)
	if strings.HasPrefix(message, " ") || strings.HasPrefix(message, ":") {
		return lower.Reword("Invalid regular expression" + message)
	}
	if len(f.frames) > 1 && f.frames[0] == f.frames[1] {
		f.frames = f.frames[1:] // goja pushes the frame of an eval before it parses.
	}
	src, message := parse.Source{Name: anonymousScript, Text: f.errors.Evaluated}, lower.Reword(message)
	_, err := lower.Script(src)
	if callee, _ := f.callee(); strings.HasSuffix(spell(callee), "Function") {
		_, err = lower.Function(src, nil)
	}
	failure, ok := errors.AsType[*parse.Error](err)
	if !ok {
		return message
	}
	f.errors.Evaluated, f.arrow = "", excerpt(src, failure.Offset, failure.End)
	return failure.Message
}
