package lower

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/parser"
)

// Helpers names the global lexical binding through which patched code calls package engine.
const Helpers = "$gonode$"

// wrapper is the text that a source is parsed within: nothing, or a function expression in parentheses.
// The prefix has no line break, so lines keep their numbers.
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
	program, err := compile(src, wrapper{KindFunction, "(function (" + strings.Join(params, ", ") + ") {", "\n})"})
	var failure *Error
	if errors.As(err, &failure) && !failure.ModuleSyntax &&
		(strings.Contains(src.Text, "await") || strings.HasSuffix(failure.Message, "has already been declared")) {
		_, asModule := Module(src)
		failure.ModuleSyntax = asModule == nil
	}
	return program, err
}

// CommonJS compiles src as the function of a CommonJS module. A failure is an *Error.
func CommonJS(src Source) (*Program, error) {
	return Function(src, []string{"exports", "require", "module", "__filename", "__dirname"})
}

// unit is one source on its way to a Program. Its methods report a syntax error by panicking with an *Error.
type unit struct {
	Source
	wrapper
	blanked []byte        // the wrapped text, once something in it has been overwritten
	module  *declarations // nil unless the source is a module
	tree    *ast.Program
	body    *ast.FunctionLiteral // the wrapper's function
}

func compile(src Source, w wrapper) (program *Program, err error) {
	u := &unit{Source: src, wrapper: w}
	err = u.attempt(func() {
		u.parse()
		program = &Program{Source: src, Kind: w.kind, wrapper: w}
		if w.kind == KindModule {
			program.Module = u.patchModule()
		} else {
			u.patch()
		}
		program.Code = u.generate()
	})
	if err != nil {
		return nil, err
	}
	return program, nil
}

// attempt runs steps of the compilation, and returns the *Error that stopped them. A panic of goja's becomes one
// too: no text may take the process down.
func (u *unit) attempt(steps func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Error:
			err = cause
		default:
			err = u.errorAt(0, 0, fmt.Sprint("internal error while compiling: ", cause))
		}
	}()
	steps()
	return nil
}

// overwrite replaces the text from start to end with a shorter one and spaces.
func (u *unit) overwrite(start, end int, text string) {
	if u.blanked == nil {
		u.blanked = make([]byte, 0, len(u.prefix)+len(u.Text)+len(u.suffix))
		u.blanked = append(append(append(u.blanked, u.prefix...), u.Text...), u.suffix...)
	}
	span := u.blanked[len(u.prefix)+start : len(u.prefix)+end]
	for i := copy(span, text); i < len(span); i++ {
		span[i] = ' '
	}
}

// parse hides from goja what it does not know, and leaves the tree in u.
func (u *unit) parse() {
	if strings.HasPrefix(u.Text, "#!") {
		u.overwrite(0, 2, "//")
	}
	if u.kind == KindModule || mayImport(u.Text) {
		u.blank()
	}
	wrapped := u.prefix + u.Text + u.suffix
	text := wrapped
	if u.blanked != nil {
		text = string(u.blanked)
	}
	tree, err := parser.ParseFile(nil, u.Name, text, 0, parser.WithDisableSourceMaps)
	var list parser.ErrorList
	if errors.As(err, &list) {
		panic(u.parserError(list[0].Offset-len(u.prefix), list[0].Message))
	}
	// Blanking overwrites line breaks too, so goja has to count lines in the original.
	tree.File = file.NewFile(u.Name, wrapped, 1)
	u.tree = tree
	if u.prefix != "" {
		u.findBody()
	}
}

// findBody checks that the text has not closed its wrapper.
func (u *unit) findBody() {
	if first, ok := u.tree.Body[0].(*ast.ExpressionStatement); ok {
		u.body, _ = first.Expression.(*ast.FunctionLiteral)
	}
	if u.body == nil || u.offset(u.body.Body.LeftBrace) != -1 && u.kind != KindModule ||
		u.offset(u.body.Body.RightBrace) <= len(u.Text) {
		panic(u.parserError(len(u.Text), "Unexpected token }"))
	}
}

func (u *unit) generate() *goja.Program {
	code, err := goja.CompileAST(u.tree, false)
	var early *goja.CompilerSyntaxError
	if errors.As(err, &early) {
		panic(u.reworded(early.Offset-len(u.prefix), early.Message))
	}
	return code
}

// offset converts an index of the tree to an offset in the text, and index does the reverse.
func (u *unit) offset(idx file.Idx) int   { return int(idx) - 1 - len(u.prefix) }
func (u *unit) index(offset int) file.Idx { return file.Idx(offset + 1 + len(u.prefix)) }

func (u *unit) errorAt(start, end int, message string) *Error {
	return &Error{Source: u.Source, Message: message, Position: u.Position(start), End: end}
}

// reworded makes the error for one of goja's messages.
func (u *unit) reworded(offset int, message string) *Error {
	err := u.errorAt(offset, 0, message)
	reword(err)
	return err
}

// fail stops the compilation at a token.
func (u *unit) fail(t lexeme, message string) { panic(u.errorAt(t.start, t.end(), message)) }

// tokenAt reads the token that starts at an index of the tree.
func (u *unit) tokenAt(idx file.Idx) lexeme {
	return scan(u.Text, max(0, min(u.offset(idx), len(u.Text)))).lexeme
}

// unexpected makes the error for a token that has no place where it stands.
func (u *unit) unexpected(t lexeme) *Error {
	message := "Unexpected token '" + t.text + "'"
	switch {
	case t.kind == endToken:
		message = "Unexpected end of input"
	case t.kind == stringToken:
		message = "Unexpected string"
	case isDigit(t.text[0]):
		message = "Unexpected number"
	case isWordByte(t.text[0]) && !IsKeyword(t.text):
		message = "Unexpected identifier '" + t.text + "'"
	}
	return u.errorAt(t.start, t.end(), message)
}

// parserError explains why goja's parser stopped, where the cause is the wrapper or syntax that goja does not know.
func (u *unit) parserError(offset int, message string) *Error {
	offset = max(0, min(offset, len(u.Text)))
	s := scan(u.Text, 0)
	var previous lexeme
	for ; s.start < offset && s.depth >= 0; s.next() {
		previous = s.lexeme
	}
	switch {
	case s.depth < 0 && s.start <= offset && s.text == "}":
		return u.unexpected(s.lexeme)
	case s.start == offset && s.kind == wordToken && (s.text == "import" || s.text == "export"):
		return u.misplaced(s)
	case u.kind == KindModule && s.text == "await":
		return u.errorAt(s.start, s.end(), "Unexpected reserved word")
	case u.kind == KindModule && previous.text == "await" && s.kind != punctToken && s.kind != endToken:
		return u.errorAt(previous.start, previous.end(), "Unexpected reserved word")
	}
	return u.reworded(offset, message)
}

// misplaced makes the error for an import or export statement anywhere but at the top level of a module.
func (u *unit) misplaced(s scanner) *Error {
	err := u.unexpected(s.lexeme)
	if next := s.peek(); s.text == "import" && next.text != "(" && next.text != "." {
		if u.kind == KindModule {
			return u.unexpected(next)
		}
		err.Message = "Cannot use import statement outside a module"
	} else if s.text == "import" {
		return err
	}
	err.ModuleSyntax = u.kind != KindModule
	return err
}
