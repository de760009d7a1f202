package v8err

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/syntax"
)

const circularMessage = "Converting circular structure to JSON"

// installJSON leaves the work to goja, and looks for the fault again only after a failure.
func (e *Errors) installJSON() {
	json := e.vm.Get("JSON").(*goja.Object)
	parse, stringify := json.Get("parse").Export().(native), json.Get("stringify").Export().(native)
	define(json, "parse", e.function("parse", 2, func(call goja.FunctionCall) (result goja.Value) {
		if _, symbol := call.Argument(0).(*goja.Symbol); symbol {
			panic(e.newError("TypeError", "Cannot convert a Symbol value to a string"))
		}
		text := call.Argument(0).ToString()
		call.Arguments = []goja.Value{text, call.Argument(1)}
		if !isFunction(call.Arguments[1]) {
			call.Arguments = call.Arguments[:1]
		}
		if failure := e.vm.Try(func() { result = parse(call) }); failure != nil {
			e.checkJSON(text.String())
			panic(failure)
		}
		return result
	}))
	define(json, "stringify", e.function("stringify", 3, func(call goja.FunctionCall) (result goja.Value) {
		if failure := e.vm.Try(func() { result = stringify(call) }); failure != nil {
			if obj, ok := failure.Value().(*goja.Object); ok && textOf(obj, "message") == circularMessage {
				define(obj, "message", e.vm.ToValue(circularMessage+describeCycle(call.Argument(0))))
			}
			panic(failure)
		}
		return result
	}))
}

// checkJSON throws V8's SyntaxError if text is not JSON.
func (e *Errors) checkJSON(text string) {
	if message, at := findJSONError(text, e.release); message != "" {
		obj := e.newError("SyntaxError", message)
		e.traceOf(obj).arrow = excerpt(syntax.Source{Name: anonymousScript, Text: text}, at, at+1)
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
		at := syntax.Source{Text: text}.Position(s.at)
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

// unexpected is the problem that V8 reports by quoting the text, and not by position.
const unexpected = "unexpected"

// jsonScanner finds the first fault of a text. Its methods return the problem, or "", and leave at on it.
type jsonScanner struct {
	text string
	at   int
	open []byte // the closing bracket of each open container
}

// take consumes the next byte if it is one of set.
func (s *jsonScanner) take(set string) bool {
	if s.at < len(s.text) && strings.IndexByte(set, s.text[s.at]) >= 0 {
		s.at++
		return true
	}
	return false
}

func (s *jsonScanner) takeAll(set string) bool {
	start := s.at
	s.at = len(s.text) - len(strings.TrimLeft(s.text[start:], set))
	return s.at > start
}

// next is take after white space.
func (s *jsonScanner) next(set string) bool {
	s.takeAll(" \t\r\n")
	return s.take(set)
}

func (s *jsonScanner) document() string {
	for {
		depth := len(s.open)
		if problem := s.value(); problem != "" {
			return problem
		}
		if len(s.open) > depth {
			continue
		}
		for len(s.open) > 0 && s.next(string(s.open[len(s.open)-1:])) {
			s.open = s.open[:len(s.open)-1]
		}
		comma := len(s.open) > 0 && s.next(",")
		switch {
		case len(s.open) == 0:
			if s.next(""); s.at < len(s.text) {
				return "Unexpected non-whitespace character after JSON"
			}
			return ""
		case s.open[len(s.open)-1] == ']':
			if !comma {
				return "Expected ',' or ']' after array element in JSON"
			}
		case !comma:
			return "Expected ',' or '}' after property value in JSON"
		default:
			if problem := s.key("Expected double-quoted property name in JSON"); problem != "" {
				return problem
			}
		}
	}
}

// value scans a scalar or an empty container, or else opens a container up to its first value.
func (s *jsonScanner) value() string {
	switch {
	case s.next("{"):
		if s.next("}") {
			return ""
		}
		s.open = append(s.open, '}')
		return s.key("Expected property name or '}' in JSON")
	case s.take("["):
		if !s.next("]") {
			s.open = append(s.open, ']')
		}
		return ""
	case s.take(`"`):
		return s.quoted()
	}
	for _, word := range [...]string{"true", "false", "null"} {
		if s.take(word[:1]) {
			return s.word(word[1:])
		}
	}
	return s.number()
}

func (s *jsonScanner) key(otherwise string) string {
	if !s.next(`"`) {
		return otherwise
	}
	if problem := s.quoted(); problem != "" || s.next(":") {
		return problem
	}
	return "Expected ':' after property name in JSON"
}

func (s *jsonScanner) word(rest string) string {
	for _, letter := range rest {
		switch probe := *s; {
		case s.take(string(letter)):
		case probe.take(`"`):
			return "Unexpected string in JSON"
		case probe.take("-" + digits):
			return "Unexpected number in JSON"
		default:
			return unexpected
		}
	}
	return ""
}

const digits = "0123456789"

func (s *jsonScanner) number() string {
	negative := s.take("-")
	switch {
	case s.take("0"):
		if probe := *s; probe.take(digits) {
			return "Unexpected number in JSON"
		}
	case s.takeAll(digits):
	case negative:
		return "No number after minus sign in JSON"
	default:
		return unexpected
	}
	if s.take(".") && !s.takeAll(digits) {
		return "Unterminated fractional number in JSON"
	}
	if s.take("eE") {
		if s.take("+-"); !s.takeAll(digits) {
			return "Exponent part is missing a number in JSON"
		}
	}
	return ""
}

func (s *jsonScanner) quoted() string {
	for !s.take(`"`) {
		switch {
		case s.at == len(s.text):
			return "Unterminated string in JSON"
		case s.text[s.at] < ' ':
			return "Bad control character in string literal in JSON"
		case !s.take(`\`):
			s.at++
		case s.take("u"):
			for range 4 {
				if !s.take(digits + "abcdefABCDEF") {
					return "Bad Unicode escape in JSON"
				}
			}
		case s.at == len(s.text) || s.text[s.at:] >= "\u0100":
			return unexpected
		case !s.take(`"\/bfnrt`):
			return "Bad escaped character in JSON"
		}
	}
	return ""
}

// link is a step on the way to an object.
type link struct {
	key    string
	object *goja.Object
}

// describeCycle gives the lines that V8 adds to circularMessage.
func describeCycle(root goja.Value) string {
	cycle := findCycle(nil, "", root, map[*goja.Object]bool{})
	if cycle == nil {
		return ""
	}
	of := func(l link) string {
		class, _ := l.object.Get("constructor").(*goja.Object)
		if class == nil {
			return "object with constructor 'Object'"
		}
		return "object with constructor '" + textOf(class, "name") + "'"
	}
	text, last := "\n    --> starting at "+of(cycle[0]), len(cycle)-1
	for i := 1; i < last; i++ {
		if i <= 2 || i == last-1 {
			text += "\n    |     " + cycle[i].key + " -> " + of(cycle[i])
		} else if i == 3 {
			text += "\n    |     ..."
		}
	}
	return text + "\n    --- " + cycle[last].key + " closes the circle"
}

// findCycle gives the first chain of properties that returns to its first object.
func findCycle(chain []link, key string, v goja.Value, seen map[*goja.Object]bool) []link {
	obj, ok := v.(*goja.Object)
	if !ok || isFunction(obj) || isFunction(obj.Get("toJSON")) {
		return nil
	}
	if i := slices.IndexFunc(chain, func(l link) bool { return l.object == obj }); i >= 0 {
		return append(chain[i:], link{key, obj})
	}
	if seen[obj] {
		return nil
	}
	seen[obj], chain = true, append(chain, link{key, obj})
	for _, name := range obj.Keys() {
		key := "property '" + name + "'"
		if obj.ClassName() == "Array" {
			key = "index " + name
		}
		if cycle := findCycle(chain, key, obj.Get(name), seen); cycle != nil {
			return cycle
		}
	}
	return nil
}
