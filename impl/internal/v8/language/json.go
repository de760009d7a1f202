package language

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// parseJSON replaces goja's parser, which loses lone surrogates, recurses, and gives a reviver no source text.
func (r *realm) parseJSON(call goja.FunctionCall, _ peek.Native) goja.Value {
	text := r.text(call.Argument(0))
	r.CheckJSON(text.String())
	value := r.readJSON(text, r.jsonPrimitive)
	if callable(call.Argument(1)) == nil {
		return value
	}
	sources := goja.Undefined()
	if r.release.Has(release.JSONSourceText) {
		sources = r.readJSON(text, func(source goja.String) goja.Value {
			return r.vm.NewArray(source, r.jsonPrimitive(source))
		})
	}
	return r.call(r.shim("revive"), value, call.Argument(1), sources)
}

// readJSON builds the value of a text that is known to be valid.
func (r *realm) readJSON(text goja.String, primitive func(source goja.String) goja.Value) goja.Value {
	var values []any // those of the open containers; an object's are its keys and values by turns
	var open []int   // where each container's begin; negated, less one, for an object
	for at, length := 0, text.Length(); at < length; {
		start, c := at, text.CharAt(at)
		switch at++; c {
		case ' ', '\t', '\n', '\r', ',', ':':
		case '[':
			open = append(open, len(values))
		case '{':
			open = append(open, ^len(values))
		case ']':
			first := open[len(open)-1]
			open, values = open[:len(open)-1], append(values[:first], r.vm.NewArray(values[first:]...))
		case '}':
			first := ^open[len(open)-1]
			open, values = open[:len(open)-1], append(values[:first], r.jsonObject(values[first:]))
		default:
			at = tokenEnd(text, start)
			if depth := len(open) - 1; depth >= 0 && open[depth] < 0 && (len(values)-^open[depth])%2 == 0 {
				values = append(values, r.jsonPrimitive(text.Substring(start, at)))
			} else {
				values = append(values, primitive(text.Substring(start, at)))
			}
		}
	}
	return values[0].(goja.Value)
}

func tokenEnd(text goja.String, start int) int {
	at := start + 1
	if text.CharAt(start) != '"' {
		for at < text.Length() && strings.IndexByte(" \t\n\r,]}", byte(text.CharAt(at))) < 0 {
			at++
		}
		return at
	}
	for c := text.CharAt(at); c != '"'; c = text.CharAt(at) {
		if at++; c == '\\' {
			at++
		}
	}
	return at + 1
}

func (r *realm) jsonObject(members []any) *goja.Object {
	object := r.vm.NewObject()
	for i := 0; i < len(members); i += 2 {
		key, value := members[i].(goja.Value), members[i+1].(goja.Value)
		if name := key.String(); hasLoss(name) {
			r.call(r.shim("put"), object, key, value)
		} else {
			put(object, name, value)
		}
	}
	return object
}

// hasLoss reports whether a string may have lost a lone surrogate on its way to Go.
func hasLoss(text string) bool { return strings.ContainsRune(text, utf8.RuneError) }

func (r *realm) jsonPrimitive(source goja.String) goja.Value {
	switch c := source.CharAt(0); c {
	case 'n':
		return goja.Null()
	case 't', 'f':
		return r.vm.ToValue(c == 't')
	case '"':
		return unescapeJSON(source.Substring(1, source.Length()-1))
	}
	number, _ := strconv.ParseFloat(source.String(), 64) // One that is too large is infinite.
	return r.vm.ToValue(number)
}

func unescapeJSON(text goja.String) goja.String {
	var out goja.StringBuilder
	done := 0
	for at := 0; at < text.Length(); at++ {
		if text.CharAt(at) != '\\' {
			continue
		}
		out.WriteSubstring(text, done, at)
		at++
		if i := strings.IndexByte(`"\/bfnrt`, byte(text.CharAt(at))); i >= 0 {
			out.WriteRune(rune("\"\\/\b\f\n\r\t"[i]))
		} else {
			unit, _ := strconv.ParseUint(text.Substring(at+1, at+5).String(), 16, 16)
			out.WriteRune(rune(unit))
			at += 4
		}
		done = at + 1
	}
	if done == 0 {
		return text
	}
	out.WriteSubstring(text, done, text.Length())
	return out.String()
}
