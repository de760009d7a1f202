package syntax

import (
	"errors"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"
)

// wrapper is the text that a source is parsed within. The prefix has no line break, so lines keep their numbers.
type wrapper struct {
	kind           Kind
	prefix, suffix string
}

// Script compiles a classic script. A failure is an *Error.
func Script(src Source) (*Program, error) {
	return compile(src, wrapper{})
}

// Function compiles src as the body of a function with the given parameters. A failure is an *Error.
func Function(src Source, params []string) (*Program, error) {
	return compile(src, wrapper{KindFunction, "(function(" + strings.Join(params, ",") + "){", "\n})"})
}

func compile(src Source, w wrapper) (*Program, error) {
	tree, err := parse(src, w)
	if err != nil {
		return nil, err
	}
	code, err := goja.CompileAST(tree, false)
	if err != nil {
		var early *goja.CompilerSyntaxError
		if errors.As(err, &early) {
			return nil, &Error{Source: src, Message: early.Message, Position: src.Position(early.Offset - len(w.prefix))}
		}
		return nil, &Error{Source: src, Message: err.Error(), Position: src.Position(0)}
	}
	return &Program{Source: src, Kind: w.kind, Code: code, wrapper: w}, nil
}

func parse(src Source, w wrapper) (*ast.Program, error) {
	text := src.Text
	if strings.HasPrefix(text, "#!") {
		text = "//" + text[2:]
	}
	tree, err := parser.ParseFile(nil, src.Name, w.prefix+text+w.suffix, 0, parser.WithDisableSourceMaps)
	var list parser.ErrorList
	if errors.As(err, &list) {
		at := src.Position(list[0].Offset - len(w.prefix))
		return nil, &Error{Source: src, Message: list[0].Message, Position: at}
	}
	if w.prefix != "" {
		first, _ := tree.Body[0].(*ast.ExpressionStatement)
		if _, ok := first.Expression.(*ast.FunctionLiteral); !ok || len(tree.Body) > 1 {
			return nil, &Error{Source: src, Message: "Unexpected token '}'", Position: src.Position(0)}
		}
	}
	return tree, nil
}
