package errors

import (
	"fmt"
	"slices"
	"strconv"
	"unicode/utf16"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// CheckJSON throws V8's SyntaxError if text is not JSON.
func (e *Errors) CheckJSON(text string) {
	if message, at := findJSONError(text, e.release); message != "" {
		obj := e.New("SyntaxError", message)
		traceOf(obj).arrow = excerpt(parse.Source{Name: anonymousScript, Text: text}, at, at+1)
		panic(obj)
	}
}

// JSONMessage gives the message with which JSON.parse refuses text, or "" if it is JSON.
func (e *Errors) JSONMessage(text string) string {
	message, _ := findJSONError(text, e.release)
	return message
}

func findJSONError(text string, node release.Release) (message string, offset int) {
	s := &jsonScanner{text: text}
	if message = s.document(); message == "" {
		return "", 0
	}
	position := len(utf16.Encode([]rune(text[:s.at])))
	if message == unexpected {
		return unexpectedInJSON(utf16.Encode([]rune(text)), position), s.at
	}
	message += " at position " + strconv.Itoa(position)
	if node.Has(release.JSONErrorsShowLine) {
		at := parse.Source{Text: text}.Position(s.at)
		message += fmt.Sprintf(" (line %d column %d)", at.Line, at.Column)
	}
	return message, s.at
}

func unexpectedInJSON(units []uint16, at int) string {
	const context = 10
	cut := func(from, to int) string { return string(utf16.Decode(units[from:to])) }
	quoted := `"` + cut(0, len(units)) + `"`
	switch {
	case at == len(units):
		return "Unexpected end of JSON input"
	case slices.Contains([]string{`"undefined"`, `"NaN"`, `"Infinity"`, `"[object Object]"`}, quoted):
		return quoted + " is not valid JSON"
	case len(units) <= 2*context:
	case at < context:
		quoted = `"` + cut(0, at+context) + `"...`
	case at < len(units)-context:
		quoted = `..."` + cut(at-context, at+context) + `"...`
	default:
		quoted = `..."` + cut(at-context, len(units)) + `"`
	}
	return fmt.Sprintf("Unexpected token '%s', %s is not valid JSON", cut(at, at+1), quoted)
}
