package syntax

import (
	"regexp"
	"strings"
	"sync"

	"github.com/dop251/goja/token"
	input "github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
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

// IsKeyword reports whether name is a reserved word.
func IsKeyword(name string) bool {
	kind, strictOnly := token.IsKeyword(name)
	return kind != 0 && !strictOnly
}

// lexed is a token of a text that did not parse.
type lexed struct {
	kind       js.TokenType
	text       string
	start, end int
}

// lexemeAt reads the token at an offset. At the end of the text, or if there is no valid token, the kind is
// js.ErrorToken.
func lexemeAt(text string, at int) lexed {
	kind, data := js.NewLexer(input.NewInputString(text[at:])).Next()
	return lexed{kind, string(data), at, at + len(data)}
}

// lexemesBefore reads the tokens ahead of an offset, without space and comments.
func lexemesBefore(text string, end int) []lexed {
	var list []lexed
	lexer := js.NewLexer(input.NewInputString(text[:end]))
	for at := 0; at < end; {
		kind, data := lexer.Next()
		if (kind == js.DivToken || kind == js.DivEqToken) && (len(list) == 0 || !list[len(list)-1].endsOperand()) {
			kind, data = lexer.RegExp()
		}
		switch kind {
		case js.ErrorToken:
			return list
		case js.WhitespaceToken, js.LineTerminatorToken, js.CommentToken, js.CommentLineTerminatorToken:
		default:
			list = append(list, lexed{kind, string(data), at, at + len(data)})
		}
		at += len(data)
	}
	return list
}

func (l lexed) endsOperand() bool {
	switch l.kind {
	case js.CloseParenToken, js.CloseBracketToken, js.CloseBraceToken, js.StringToken, js.TemplateToken,
		js.TemplateEndToken, js.RegExpToken, js.ThisToken, js.TrueToken, js.FalseToken, js.NullToken:
		return true
	}
	return js.IsIdentifier(l.kind) || js.IsNumeric(l.kind)
}

// openBracket gives the index of the innermost bracket or template that list leaves open, or -1.
func openBracket(list []lexed) int {
	depth := 0
	for i := len(list) - 1; i >= 0; i-- {
		switch list[i].kind {
		case js.CloseParenToken, js.CloseBracketToken, js.CloseBraceToken, js.TemplateEndToken:
			depth++
		case js.OpenParenToken, js.OpenBracketToken, js.OpenBraceToken, js.TemplateStartToken:
			if depth--; depth < 0 {
				return i
			}
		}
	}
	return -1
}

// reword puts an error of goja's parser or compiler in V8's words, at V8's position.
func reword(e *Error) {
	text := e.Source.Text
	here := lexemeAt(text, e.Offset)
	mark := func(start, end int) { e.Position, e.End = e.Source.Position(start), end }
	e.Message, e.End = Reword(e.Message), here.end
	switch message := e.Message; {
	case message == illegalToken:
		if e.End = e.Offset + 1; strings.IndexAny(text[e.Offset:], `"'`) == 0 {
			e.End = len(text)
		}
	case strings.HasPrefix(message, "Invalid flags supplied"):
		e.Message = "Invalid regular expression flags"
	case strings.HasPrefix(message, "Invalid regular expression: /"):
		e.End = e.Offset + strings.LastIndex(message, ": ") - len("Invalid regular expression: ")
	case message == "Invalid left-hand side in assignment" && (here.text == "++" || here.text == "--"):
		e.Message = "Invalid left-hand side expression in prefix operation"
		if before := lexemesBefore(text, e.Offset); len(before) > 0 && before[len(before)-1].endsOperand() {
			e.Message = "Invalid left-hand side expression in postfix operation"
			mark(before[len(before)-1].start, before[len(before)-1].end)
		}
	case strings.HasPrefix(message, "Logical expressions and coalesce"),
		strings.HasPrefix(message, "Lexical declaration cannot") && here.text == "const":
		e.Message = "Unexpected token '" + here.text + "'"
	case strings.HasSuffix(message, "' has already been declared"):
		// goja hoists var, and so may blame the first of the two declarations.
		if at := laterVar(text, here); at >= 0 {
			mark(at, at+len(here.text))
		}
	case strings.HasPrefix(message, "Unexpected ") && !strings.HasSuffix(message, "in strict mode"):
		culprit := rewordUnexpected(e, here)
		mark(culprit.start, culprit.end)
	}
}

// laterVar finds a var declaration of the name that follows its first mention in the text, or gives -1.
func laterVar(text string, name lexed) int {
	for _, l := range lexemesBefore(text, name.start) {
		if l.text == name.text {
			return -1
		}
	}
	at := regexp.MustCompile(`\bvar\s+(` + regexp.QuoteMeta(name.text) + `)\b`).FindStringSubmatchIndex(text[name.end:])
	if at == nil {
		return -1
	}
	return name.end + at[2]
}

// rewordUnexpected words a token that does not fit, which V8 describes by what it was parsing. It returns the
// token that V8 blames.
func rewordUnexpected(e *Error, here lexed) lexed {
	before := lexemesBefore(e.Source.Text, here.start)
	var last lexed
	if len(before) > 0 {
		last = before[len(before)-1]
	}
	open := openBracket(before)
	switch complete := last.endsOperand() || last.text == "await"; {
	case complete && open > 0 && before[open].text == "(" && opensArguments(before[:open]):
		e.Message = "missing ) after argument list"
		return last
	case last.text == "await":
		e.Message = awaitMisplaced
		return last
	case complete && open >= 0 && before[open].kind == js.TemplateStartToken:
		e.Message = "Missing } in template expression"
		return last
	case last.text == "function" && here.text == "(":
		e.Message = "Function statements require a function name"
		return last
	case last.text == "throw" && strings.Contains(e.Source.Text[last.end:here.start], "\n"):
		e.Message = "Illegal newline after throw"
		return last
	case here.start == len(e.Source.Text):
		e.Message = "Unexpected end of input"
	case e.Message == "Unexpected identifier":
		e.Message += " '" + here.text + "'"
	case here.kind == js.TemplateToken || here.kind == js.TemplateStartToken:
		e.Message = "Unexpected template string"
	case e.Message == "Unexpected reserved word" && here.text != "enum" && here.text != "await":
		e.Message = "Unexpected token '" + here.text + "'"
	}
	return here
}

// opensArguments reports whether a parenthesis after these tokens starts the arguments of a call.
func opensArguments(before []lexed) bool {
	n := len(before)
	if n > 1 && (before[n-2].text == "." || before[n-2].text == "?.") {
		return true
	}
	declares := n > 1 && (before[n-2].text == "function" || before[n-2].text == "*" || before[n-2].text == "async")
	// A name that starts a member of a class or object literal cannot be told from a call here.
	return before[n-1].endsOperand() && before[n-1].text != "}" && before[n-1].text != "async" && !declares
}
