package parse

import "strings"

// V8's words that more than one place needs.
const (
	illegalToken        = "Invalid or unexpected token"
	importOutsideModule = "Cannot use import statement outside a module"
	metaOutsideModule   = "Cannot use 'import.meta' outside a module"
	strictReserved      = "Unexpected strict mode reserved word"
	unexpectedEnd       = "Unexpected end of input"
	unexpectedReserved  = "Unexpected reserved word"
	unexpectedSuper     = "'super' keyword unexpected here"
	// TooDeep is the message for a text that is nested past the parser's limits. V8 throws it as a RangeError.
	TooDeep = "Maximum call stack size exceeded"
)

// isModuleSyntax tells whether a message is about what only a module may hold.
func isModuleSyntax(message string) bool {
	return message == importOutsideModule || message == metaOutsideModule || message == "Unexpected token 'export'"
}

// unexpectedToken gives V8's words for a token that has no place where it stands.
func (p *parser) unexpectedToken(t token) string {
	switch {
	case t.kind == eof:
		return unexpectedEnd
	case t.kind == number:
		return "Unexpected number"
	case t.kind == quoted:
		return "Unexpected string"
	case t.isTemplate():
		return "Unexpected template string"
	case t.kind == word && strings.Contains(t.text, `\`) && IsReserved(p.nameOf(t).String()):
		return "Keyword must not contain escaped characters"
	case t.kind == word && (p.nameOf(t) == "await" || t.text == "enum"):
		return unexpectedReserved
	case t.kind == word && p.strict && isReservedInStrictMode(string(p.nameOf(t))):
		return strictReserved
	case t.kind == privateName || t.isIdentifier() && t.text != "async":
		return "Unexpected identifier '" + t.text + "'"
	}
	return "Unexpected token '" + t.text + "'"
}

// Node's words for invalid TypeScript.
const (
	wordAfterNumber      = "Identifier cannot follow number"
	wordAmbientBody      = "An implementation cannot be declared in ambient contexts"
	wordArrowNewline     = "Unexpected line break between arrow head and arrow"
	wordAwait            = "await isn't allowed in non-async function"
	wordCharacter        = "Unexpected character '%c'"
	wordConst            = "'const' declarations must be initialized"
	wordEmptyParentheses = "Parenthesized expression cannot be empty"
	wordEOF              = "Unexpected eof"
	wordExpected         = "Expected '%s', got '%s'"
	wordExpression       = "Expression expected"
	wordIdentifier       = "Expected ident"
	wordMisplacedImport  = "'import', and 'export' cannot be used outside of module code"
	wordMisplacedField   = "A parameter property is only allowed in a constructor implementation"
	wordNotAbstract      = "Abstract methods can only appear within an abstract class."
	wordOctal            = "Legacy octal literals are not available when targeting ECMAScript 5 and higher"
	wordOverride         = "This member cannot have an 'override' modifier because its containing class does not extend another class."
	wordReturn           = "Return statement is not allowed here"
	wordSemicolon        = "Expected a semicolon"
	wordStatementEnd     = "Expected ';', '}' or <eof>"
	wordTarget           = "Invalid assignment target"
	wordThrowNewline     = "LineBreak cannot follow 'throw'"
	wordUnexpected       = "Unexpected token `%s`. Expected %s"
	wordWith             = "The 'with' statement is not supported. All symbols in a 'with' block will have type 'any'."
)

// What wordUnexpected says was wanted.
const (
	wantBinding  = "yield, an identifier, [ or {"
	wantKey      = "identifier, string literal, numeric literal or [ for the computed key"
	wantMember   = "* for generator, private key, identifier or async"
	wantProperty = "... , *,  (, [, :, , ?, =, an identifier, public, protected, private, readonly, <."
	wantString   = "a string literal"
	wantType     = "an identifier, void, yield, null, await, break, a string literal, a numeric literal, true, false, `, -, import, this, typeof, {, [, ("
)

// Node's words for what cannot be blanked.
const (
	refuseAssertion    = "The angle-bracket syntax for type assertions, `<T>expr`, is not supported in type strip mode. Instead, use the 'as' syntax: `expr as T`."
	refuseEnum         = "TypeScript enum is not supported in strip-only mode"
	refuseExportEquals = "TypeScript export assignment is not supported in strip-only mode"
	refuseField        = "TypeScript parameter property is not supported in strip-only mode"
	refuseImportEquals = "TypeScript import equals declaration is not supported in strip-only mode"
	refuseModule       = "`module` keyword is not supported. Use `namespace` instead."
	refuseNamespace    = "TypeScript namespace declaration is not supported in strip-only mode"
	refuseRegrouping   = "Type assertions that would change binary expression grouping are not supported in strip-only mode."
)

// describe names a token as messages do.
func (t token) describe() string {
	switch {
	case t.kind == eof:
		return "<eof>"
	case t.kind == number:
		return "numeric literal"
	case t.kind == quoted:
		return "string literal"
	case t.isTemplate():
		return "`"
	case t.kind == privateName:
		return "#"
	case t.isIdentifier():
		return "ident"
	}
	return t.text
}
