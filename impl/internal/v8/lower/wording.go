package lower

import (
	"slices"
	"strings"
	"sync"
)

const (
	awaitMisplaced = "await is only valid in async functions and the top level bodies of modules"
	illegalToken   = "Invalid or unexpected token"
)

// v8Words holds the messages of goja's parser and compiler that V8 words otherwise.
var v8Words = sync.OnceValue(func() map[string]string {
	return map[string]string{
		"Unexpected token ILLEGAL":                   illegalToken,
		"Invalid UTF-8 character":                    illegalToken,
		"Already saw a default in switch":            "More than one default clause in switch statement",
		"Illegal continue statement":                 "Illegal continue statement: no surrounding iteration statement",
		"Invalid left-hand side in for-in or for-of": "Invalid left-hand side in for-loop",
		"Not a valid left-value expression":          "Invalid left-hand side in assignment",
		"Invalid destructuring binding target":       "Invalid destructuring assignment target",

		"Assignment to eval or arguments is not allowed in strict mode": "Unexpected eval or arguments in strict mode",
		"Catch variable may not be eval or arguments in strict mode":    "Unexpected eval or arguments in strict mode",
	}
})

// Reword gives V8's words for a message of goja's parser or compiler, as far as they follow without the source.
func Reword(message string) string {
	if words, ok := v8Words()[message]; ok {
		return words
	}
	if text, ok := strings.CutPrefix(message, "Unexpected token "); ok && !strings.HasPrefix(text, "'") {
		return "Unexpected token '" + text + "'"
	}
	if label, ok := strings.CutSuffix(message, " already exists"); ok {
		return label + " has already been declared"
	}
	for _, start := range [...]string{"Octal ", "Decimals with ", "Delete of "} {
		if strings.HasPrefix(message, start) {
			return strings.TrimSuffix(message, ".") + "."
		}
	}
	return rewordRegExp(message)
}

func rewordRegExp(message string) string {
	rest, ok := strings.CutPrefix(message, "Invalid regular expression (regexp2): ")
	if !ok {
		return message
	}
	pattern, cause, _ := strings.Cut(rest, " (Invalid regular expression")
	for _, words := range [...][2]string{
		{"missing closing )", "Unterminated group"},
		{"unexpected )", "Unmatched ')'"},
		{"unterminated []", "Unterminated character class"},
		{"repetition operator", "Nothing to repeat"},
		{"invalid repeat count", "numbers out of order in {} quantifier"},
		{"range in reverse order", "Range out of order in character class"},
		{`illegal \ at end`, `\ at end of pattern`},
		{"unrecognized grouping", "Invalid group"},
	} {
		if strings.Contains(cause, words[0]) {
			return "Invalid regular expression: /" + pattern + "/: " + words[1]
		}
	}
	return message
}

// reword puts an error of goja's parser or compiler in V8's words, at V8's position.
func reword(e *Error) {
	text := e.Source.Text
	before, here := tokensAround(text, e.Offset)
	last := before[len(before)-1]
	blame := func(t lexeme) { e.Position, e.End = e.Source.Position(t.start), t.end() }
	e.Message, e.End = Reword(e.Message), here.end()
	switch message := e.Message; {
	case message == illegalToken:
		if here.kind != stringToken {
			e.End = e.Offset + 1
		}
	case strings.HasPrefix(message, "Invalid flags supplied"):
		e.Message, e.End = "Invalid regular expression flags", e.Offset+1
	case strings.HasSuffix(message, "missing /"):
		e.End = e.Offset + 1
	case message == "Invalid left-hand side in assignment" && (here.text == "++" || here.text == "--"):
		e.Message = "Invalid left-hand side expression in prefix operation"
		if last.operand {
			e.Message = "Invalid left-hand side expression in postfix operation"
			blame(last.lexeme)
		}
	case strings.HasPrefix(message, "Logical expressions and coalesce"):
		e.Message, e.End = "Unexpected token '"+strings.Repeat(here.text, 2)+"'", e.Offset+2
	case strings.HasPrefix(message, "Lexical declaration cannot") && here.text == "const":
		e.Message = "Unexpected token 'const'"
	case strings.HasPrefix(message, "Undefined label"):
		s := scan(text, e.Offset)
		blame(s.peek())
	case strings.HasSuffix(message, "' has already been declared"):
		blame(redeclaration(text, before, here))
	case strings.HasPrefix(message, "Unexpected ") && !strings.HasSuffix(message, "in strict mode"):
		blame(rewordUnexpected(e, before, here))
	}
}

// scanned is a token, and whether it ends an expression.
type scanned struct {
	lexeme
	operand bool
}

// tokensAround reads the token at an offset and those before it, which start with an empty one.
func tokensAround(text string, offset int) (before []scanned, here lexeme) {
	before = []scanned{{}}
	s := scan(text, 0)
	for ; s.kind != endToken && s.end() <= offset; s.next() {
		before = append(before, scanned{s.lexeme, s.operand})
	}
	return before, s.lexeme
}

// redeclaration finds the later of two declarations. goja hoists var, and so may blame the first.
func redeclaration(text string, before []scanned, name lexeme) lexeme {
	if slices.ContainsFunc(before, func(t scanned) bool { return t.kind == wordToken && t.text == name.text }) {
		return name
	}
	for s := scan(text, name.start); s.kind != endToken; s.next() {
		if (s.text == "var" || s.text == "function") && s.peek().text == name.text {
			return s.peek()
		}
	}
	return name
}

// rewordUnexpected words a token that does not fit, which V8 describes by what it was parsing. It returns the
// token that V8 blames.
func rewordUnexpected(e *Error, before []scanned, here lexeme) lexeme {
	last := before[len(before)-1]
	open := len(before) - 1 // the bracket around the token
	for open > 0 && (before[open].depth >= max(last.depth, 1) || before[open].operand) {
		open--
	}
	inside := last.depth > 0 && (last.operand || last.text == "await")
	switch {
	case inside && before[open].text == "(" && opensArguments(before[:open]):
		e.Message = "missing ) after argument list"
	case len(before) > 2 && before[len(before)-2].text == "const" && last.kind == wordToken && last.operand:
		e.Message = "Missing initializer in const declaration"
	case last.text == "await":
		e.Message = awaitMisplaced
	case inside && strings.HasSuffix(before[open].text, "${"):
		e.Message = "Missing } in template expression"
	case last.text == "function" && here.text == "(":
		e.Message = "Function statements require a function name"
	default:
		e.Message = nameUnexpected(e.Message, here)
		return here
	}
	return last.lexeme
}

func nameUnexpected(message string, t lexeme) string {
	switch {
	case t.kind == endToken:
		return "Unexpected end of input"
	case t.text == "throw" && message == "Unexpected end of input":
		return "Illegal newline after throw"
	case message == "Unexpected identifier":
		return message + " '" + t.text + "'"
	case t.text[0] == '`' && message != "Unexpected end of input":
		return "Unexpected template string"
	case message == "Unexpected reserved word" && t.text != "enum" && t.text != "await":
		return "Unexpected token '" + t.text + "'"
	}
	return message
}

// opensArguments reports whether a parenthesis after these tokens starts the arguments of a call.
func opensArguments(before []scanned) bool {
	name := before[len(before)-1]
	if name.kind != wordToken {
		return name.operand
	}
	switch ahead := before[len(before)-2]; ahead.text {
	case "function", "*", "async", "static", "get", "set":
		return false
	case "{", "}":
		// The start of a method or of a statement: only what owns the brace tells.
		if inClass(before, name.depth) {
			return false
		}
	}
	return name.operand && !IsKeyword(name.text) && name.text != "async"
}

// inClass reports whether the last brace that opened a depth is the body of a class.
func inClass(before []scanned, depth int) bool {
	for _, t := range slices.Backward(before) {
		inHeading := t.text == "{" || t.text == "." || t.kind == memberToken || t.kind == wordToken
		if t.depth < depth && (t.text == "class" || !inHeading) {
			return t.text == "class"
		}
	}
	return false
}
