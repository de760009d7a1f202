package probe

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// Mark returns a file's text with a call that reports its evaluation, or unchanged if it is not source code.
// The call adds no line and names none of module, exports and require, from which a runtime may guess the format.
func Mark(name, text string) string {
	if !slices.Contains([]string{".js", ".cjs", ".mjs", ".ts", ".cts", ".mts"}, path.Ext(name)) {
		return text
	}
	body := strings.TrimPrefix(text, "\uFEFF")
	if strings.HasPrefix(body, "#!") {
		var ok bool
		if _, body, ok = strings.Cut(body, "\n"); !ok {
			return text
		}
	}
	at := len(text) - len(body) + prologueEnd(body)
	quoted, _ := json.Marshal(name) // A string always encodes.
	return text[:at] + `;typeof __nd=="function"&&__nd(` + string(quoted) + ");" + text[at:]
}

// prologueEnd returns the offset just after the last directive, such as 'use strict', or 0 if there is none.
func prologueEnd(source string) (end int) {
	lexer := js.NewLexer(parse.NewInputString(source))
	offset, literalEnd, newline := 0, 0, false
	for {
		token, text := lexer.Next()
		offset += len(text)
		switch token {
		case js.WhitespaceToken, js.CommentToken:
			continue
		case js.LineTerminatorToken, js.CommentLineTerminatorToken:
			newline = true
			continue
		}
		if literalEnd > 0 {
			if token == js.SemicolonToken {
				end, literalEnd = offset, 0
				continue
			}
			if token != js.ErrorToken && (!newline || continuesExpression(token)) {
				return end
			}
			end = literalEnd
		}
		if token != js.StringToken {
			return end
		}
		literalEnd, newline = offset, false
	}
}

// continuesExpression reports whether a token on a new line keeps a semicolon from being inserted before it.
func continuesExpression(token js.TokenType) bool {
	switch token {
	case js.OpenBraceToken, js.IncrToken, js.DecrToken, js.NotToken, js.BitNotToken:
		return false
	case js.TemplateToken, js.TemplateStartToken, js.InToken, js.InstanceofToken:
		return true
	}
	return js.IsPunctuator(token)
}
