package v8

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// evaluation is an eval between the steps that lower.Eval describes. No script runs between two of them.
type evaluation struct {
	program *lower.Program
	arrow   goja.Value
}

// installEval sends the code of eval and of the function constructors through our parser.
func (e *Engine) installEval(helpers *goja.Object) {
	eval := e.intrinsics.Get("evaluate")
	peek.WrapCall(eval, func(original peek.Native) peek.Native {
		return func(call goja.FunctionCall) goja.Value {
			call.Arguments = []goja.Value{e.prepare(call.Argument(0), true, false)}
			return e.finish(e.machine.AsContext(original, call))
		}
	})
	for name, helper := range map[string]peek.Native{
		// code takes the argument and the callee of what may be a direct eval, and its strictness.
		"code": func(call goja.FunctionCall) goja.Value {
			return e.prepare(call.Argument(0), call.Argument(1).SameAs(eval), call.Argument(2).ToBoolean())
		},
		"evaluated": func(call goja.FunctionCall) goja.Value { return e.finish(call.Argument(0)) },
		"adopted":   func(goja.FunctionCall) goja.Value { return e.eval.arrow },
		"adopt": func(goja.FunctionCall) goja.Value {
			e.machine.AdoptScope(e.eval.arrow)
			return goja.Undefined()
		},
	} {
		peek.Raise(helpers.Set(name, helper))
	}
	for keywords, name := range map[string]string{"function": "Function", "async function": "AsyncFunction",
		"function*": "GeneratorFunction"} {
		class := e.intrinsics.Get(name)
		peek.WrapCall(class, func(peek.Native) peek.Native {
			return func(call goja.FunctionCall) goja.Value { return e.createFunction(keywords, call.Arguments, nil) }
		})
		peek.WrapConstruct(class, func(peek.Constructor) peek.Constructor {
			return func(parts []goja.Value, newTarget *goja.Object) *goja.Object {
				return e.createFunction(keywords, parts, newTarget)
			}
		})
	}
}

// prepare gives the argument for goja's eval, and leaves the rest for finish.
func (e *Engine) prepare(code goja.Value, isEval, strict bool) goja.Value {
	if isEval {
		e.checkEval()
	}
	if e.eval.program = nil; !isEval || !goja.IsString(code) {
		return code
	}
	stub, program, err := lower.Eval(e.Errors.Evaluated(sourceText(code.(goja.String))), strict)
	e.throwSyntax(err)
	if e.eval.program = program; program == nil {
		peek.Use(e.global, "RegExp") // goja makes its literals without asking.
	}
	return e.vm.ToValue(stub)
}

// finish takes what goja's eval gave.
func (e *Engine) finish(result goja.Value) goja.Value {
	program := e.eval.program
	if program == nil {
		return result
	}
	e.eval = evaluation{arrow: result}
	return e.runEvaluated(program)
}

// createFunction compiles the parameters and the body that a function constructor was given. NewTarget may be nil.
func (e *Engine) createFunction(keywords string, parts []goja.Value, newTarget *goja.Object) *goja.Object {
	e.checkEval()
	texts := make([]string, max(1, len(parts)))
	for i, part := range parts {
		texts[i] = sourceText(e.toString(part))
	}
	head := "(" + keywords + " anonymous(" + strings.Join(texts[:len(texts)-1], ",") + "\n"
	program, err := lower.Constructed(e.Errors.Evaluated(head+") {\n"+texts[len(texts)-1]+"\n})"), len(head))
	e.throwSyntax(err)
	function := e.runEvaluated(program).(*goja.Object)
	if newTarget != nil {
		if prototype, ok := newTarget.Get("prototype").(*goja.Object); ok {
			peek.Raise(function.SetPrototype(prototype))
		}
	}
	return function
}

func (e *Engine) checkEval() {
	if e.RefusesEval {
		panic(e.Errors.New("EvalError", "Code generation from strings disallowed for this context"))
	}
}

func (e *Engine) runEvaluated(program *lower.Program) goja.Value {
	e.Errors.RegisterEvaluated(program)
	return peek.Must(e.machine.Run(program.Code))
}

func (e *Engine) throwSyntax(err error) {
	if failure, ok := errors.AsType[*parse.Error](err); ok {
		panic(e.Errors.Syntax(failure))
	}
	peek.Raise(err)
}

// toString is the specification's ToString. goja's leaves a primitive as it is.
func (e *Engine) toString(value goja.Value) goja.String {
	switch value = value.ToString(); primitive := value.(type) {
	case goja.String:
		return primitive
	case *goja.Symbol:
		panic(e.Errors.New("TypeError", "Cannot convert a Symbol value to a string"))
	}
	return e.vm.ToValue(value.String()).(goja.String)
}

// sourceText converts a string to code. UTF-8 cannot hold half of a surrogate pair, so that becomes an escape.
func sourceText(units goja.String) string {
	if text := units.String(); !strings.ContainsRune(text, utf8.RuneError) {
		return text
	}
	var text strings.Builder
	for i := 0; i < units.Length(); i++ {
		r := rune(units.CharAt(i))
		if next := min(i+1, units.Length()-1); utf16.DecodeRune(r, rune(units.CharAt(next))) != utf8.RuneError {
			r, i = utf16.DecodeRune(r, rune(units.CharAt(next))), next
		}
		if utf16.IsSurrogate(r) {
			fmt.Fprintf(&text, `\u%X`, r)
		} else {
			text.WriteRune(r)
		}
	}
	return text.String()
}
