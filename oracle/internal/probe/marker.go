package probe

import (
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// maxParsed is the size above which a file is taken to be complete without parsing it.
const maxParsed = 256 << 10

var markers = regexp.MustCompile(`(?:\n;var\{\}=|;)typeof __nd=="function"&&__nd\(".*?",typeof arguments(?:,1)?\);`)

// Mark returns a file's text with calls that report when its evaluation begins and ends, or unchanged if it is not
// source code. They move no line, and name none of module, exports, require, this and import.meta, from which a
// runtime may guess the format.
func Mark(name, text string) string {
	extension := path.Ext(name)
	if !slices.Contains([]string{".js", ".cjs", ".mjs", ".ts", ".cts", ".mts"}, extension) {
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
	call := `typeof __nd=="function"&&__nd(` + string(quoted) + ",typeof arguments"
	end := "\n;var{}=" + call + ",1);" // A declaration leaves a script's completion value alone.
	if strings.HasPrefix(extension, ".c") || len(body) <= maxParsed && isTruncated(body) {
		end = ""
	}
	return text[:at] + ";" + call + ");" + text[at:] + end
}

// Unmark takes the markers out of source text that a program or a runtime has printed.
func Unmark(text string) string { return markers.ReplaceAllString(text, "") }

// isTruncated reports whether a further statement would complete the source, or move its syntax error.
func isTruncated(source string) bool {
	problem := func(source string) string {
		if _, err := js.Parse(parse.NewInputString(source), js.Options{}); err != nil {
			return err.Error()
		}
		return ""
	}
	return problem(source) != problem(source+"\nlet __nd")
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
