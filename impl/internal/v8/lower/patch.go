package lower

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/unistring"
)

// isStandIn tells importStandIn from a name that the original text spells the same.
func (w *walker) isStandIn(name unistring.String, at file.Idx) bool {
	return name == importStandIn && strings.HasPrefix(w.Text[max(0, w.offset(at)):], "import")
}

func (w *walker) isImport(node ast.Expression) bool {
	id, ok := node.(*ast.Identifier)
	return ok && w.isStandIn(id.Name, id.Idx)
}

// checkName rejects the names that goja took for identifiers only because it saw a blanked script.
func (w *walker) checkName(id *ast.Identifier) {
	switch {
	case id == nil:
	case w.isStandIn(id.Name, id.Idx):
		panic(w.unexpected(w.tokenAt(id.Idx)))
	case id.Name == "await" && w.kind == KindModule:
		w.fail(w.tokenAt(id.Idx), "Unexpected reserved word")
	}
}

// unboundArguments reads as "arguments" in messages, but being stored as UTF-16 it finds no binding.
const unboundArguments unistring.String = "\xff\xfea\x00r\x00g\x00u\x00m\x00e\x00n\x00t\x00s\x00"

func (w *walker) reference(id *ast.Identifier) {
	w.checkName(id)
	if w.topLevel && id.Name == "arguments" {
		id.Name = unboundArguments
	}
}

func (w *walker) patchReturn(n *ast.ReturnStatement) {
	switch {
	case w.awaits == topLevelAwait:
		w.fail(w.tokenAt(n.Return), "Illegal return statement")
	case w.awaits == generatorAwait && n.Argument != nil:
		n.Argument = &ast.YieldExpression{Yield: n.Return, Argument: n.Argument}
	}
}

func (w *walker) importMeta(n *ast.DotExpression) ast.Expression {
	start, property := w.offset(n.Idx0()), w.tokenAt(n.Identifier.Idx)
	switch {
	case n.Identifier.Name != "meta":
		panic(w.unexpected(property))
	case property.text != "meta":
		panic(w.errorAt(start, property.end(), "'import.meta' must not contain escaped characters"))
	case w.kind != KindModule:
		err := w.errorAt(property.start, property.end(), "Cannot use 'import.meta' outside a module")
		err.ModuleSyntax = true
		panic(err)
	}
	return call(n.Idx0(), &ast.Identifier{Name: metaParameter, Idx: n.Idx0()})
}

func (w *walker) call(n *ast.CallExpression) {
	if w.isImport(n.Callee) {
		w.importCall(n)
		return
	}
	unguardCallee(n)
	evaluator := evaluatorOf(n.Callee)
	w.callee(&n.Callee)
	w.expressions(n.ArgumentList)
	w.patchCode(evaluator, n.ArgumentList)
}

// callee visits what is called. An import is a property of the object in the module's with statement, which a
// plain call would pass as "this".
func (w *walker) callee(slot *ast.Expression) {
	optional, isOptional := (*slot).(*ast.Optional)
	if isOptional {
		slot = &optional.Expression
	}
	w.expression(slot)
	if chain, ok := (*slot).(*ast.OptionalChain); ok && isOptional {
		*slot = chain.Expression // goja crashes on "(a?.b)?.()", which means the same without the parentheses.
	}
	if id, ok := (*slot).(*ast.Identifier); ok && w.imported[id.Name] {
		*slot = &ast.SequenceExpression{Sequence: []ast.Expression{&ast.NullLiteral{Idx: id.Idx}, id}}
	}
}

func isSpread(argument ast.Expression) bool {
	_, ok := argument.(*ast.SpreadElement)
	return ok
}

func (w *walker) construct(n *ast.NewExpression) {
	if w.isImport(n.Callee) {
		w.fail(w.tokenAt(n.Callee.Idx0()), "Cannot use new with import")
	}
	evaluator := evaluatorOf(n.Callee)
	w.expression(&n.Callee)
	w.expressions(n.ArgumentList)
	w.patchCode(evaluator, n.ArgumentList)
}

func (w *walker) importCall(n *ast.CallExpression) {
	at := n.Callee.Idx0()
	if len(n.ArgumentList) == 0 {
		w.fail(w.tokenAt(n.LeftParenthesis), "import() requires a specifier")
	}
	for i, argument := range n.ArgumentList {
		if isSpread(argument) {
			w.fail(w.tokenAt(argument.Idx0()), "Unexpected token '...'")
		} else if i == 2 {
			panic(w.unexpected(w.tokenAt(argument.Idx0())))
		}
	}
	w.importCalls = append(w.importCalls, w.offset(at))
	w.expressions(n.ArgumentList)
	n.Callee = helper(at, "importer", w.referrer())
}

func (w *walker) referrer() ast.Expression {
	return stringLiteral(unistring.NewFromString(cmp.Or(w.Referrer, w.Name)))
}

// evaluatorOf gives the name by which a callee looks like eval or a function constructor, or "".
func evaluatorOf(callee ast.Expression) unistring.String {
	switch n := callee.(type) {
	case *ast.Identifier:
		if n.Name == "eval" || n.Name == "Function" || n.Name == "AsyncFunction" {
			return n.Name
		}
	case *ast.SequenceExpression:
		return evaluatorOf(n.Sequence[len(n.Sequence)-1])
	case *ast.Optional:
		return evaluatorOf(n.Expression)
	case *ast.DotExpression:
		if object, ok := n.Left.(*ast.Identifier); ok && (object.Name == "globalThis" || object.Name == "global") &&
			n.Identifier.Name != "AsyncFunction" {
			return evaluatorOf(&n.Identifier)
		}
	}
	return ""
}

// patchCode passes the code argument of eval or a function constructor through DynamicCode. goja compiles that code
// itself. The engine gets the callee too, and leaves the argument alone if the name was bound to something else.
func (w *walker) patchCode(evaluator unistring.String, args []ast.Expression) {
	if evaluator == "" || len(args) == 0 || w.withDepth > 0 {
		return
	}
	code := &args[len(args)-1]
	if evaluator == "eval" {
		code = &args[0]
	}
	if !isSpread(*code) {
		*code = helper((*code).Idx0(), "code", *code, identifier(evaluator), w.referrer())
	}
}

// DynamicCode rewrites the import() calls in text that is about to go to eval or a function constructor.
// It returns text that it cannot parse as it is, for goja to report.
func DynamicCode(text, referrer string) string {
	if !mayImport(text) {
		return text
	}
	u := &unit{Source: Source{Text: text}, wrapper: wrapper{KindFunction, "(async function () {", "\n})"}}
	var calls []int
	if u.attempt(func() { u.parse(); calls = u.patch().importCalls }) != nil {
		return text
	}
	slices.Sort(calls)
	var out strings.Builder
	done := 0
	for _, offset := range calls {
		out.WriteString(text[done:offset] + Helpers + ".importer(" + quote(referrer) + ")")
		done = offset + len("import")
	}
	return out.String() + text[done:]
}

// quote writes text as a JavaScript string.
func quote(text string) string {
	var out strings.Builder
	for _, r := range text {
		out.WriteString(`\u{` + strconv.FormatInt(int64(r), 16) + "}")
	}
	return `"` + out.String() + `"`
}
