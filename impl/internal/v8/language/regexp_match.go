package language

import (
	"math"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/pattern"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// match holds where a match and its groups lie. Without spans, there was none.
type match struct {
	text  goja.String
	spans []int
}

func (m match) group(n int) goja.Value {
	if 2*n >= len(m.spans) || m.spans[2*n] < 0 {
		return goja.Undefined()
	}
	return m.text.Substring(m.spans[2*n], m.spans[2*n+1])
}

// each gives a value for the match, and one for each group.
func (m match) each(value func(int) goja.Value) []any {
	values := make([]any, len(m.spans)/2)
	for n := range values {
		values[n] = value(n)
	}
	return values
}

type subject struct {
	text goja.String
	pattern.Subject
}

// subject keeps the last two long strings converted, so that a loop over the matches in one takes linear time.
func (x *regexps) subject(text goja.String) *pattern.Subject {
	const short = 200
	s := &x.subjects[2]
	if text.Length() > short {
		if s = &x.subjects[0]; !peek.Identical(s.text, text) {
			x.subjects[0], x.subjects[1] = x.subjects[1], x.subjects[0]
		}
	}
	if !peek.Identical(s.text, text) {
		if s.text == nil || !s.text.StrictEquals(text) {
			s.Load(text.Length(), text.CharAt)
		}
		s.text = text
	}
	return &s.Subject
}

func (x *regexps) find(e *expression, text goja.String, from int, sticky bool) match {
	if from > text.Length() {
		return match{}
	}
	spans, err := e.Find(x.subject(text), from, sticky)
	if err != nil {
		x.throw("RangeError", "Maximum call stack size exceeded")
	}
	if spans != nil {
		x.last = match{text, spans}
	}
	return match{text, spans}
}

// next is the specification's RegExpBuiltinExec, short of making the array.
func (x *regexps) next(call goja.FunctionCall) (*expression, match) {
	x.expressionOf(call.This, "exec")
	text, object := x.text(call.Argument(0)), call.This.(*goja.Object)
	from := int(min(max(0, object.Get("lastIndex").ToNumber().ToInteger()), math.MaxInt32))
	e := x.expressionOf(object, "exec") // Those conversions may have compiled another.
	if !e.Has('g') && !e.Has('y') {
		return e, x.find(e, text, 0, false)
	}
	m, after := x.find(e, text, from, e.Has('y')), 0
	if m.spans != nil {
		after = m.spans[1]
	}
	check(object.Set("lastIndex", after))
	return e, m
}

// all gives the matches that match and replace work on.
func (x *regexps) all(call goja.FunctionCall, e *expression, text goja.String) (matches []match) {
	if !e.Has('g') {
		if _, m := x.next(goja.FunctionCall{This: call.This, Arguments: []goja.Value{text}}); m.spans != nil {
			return []match{m}
		}
		return nil
	}
	check(call.This.(*goja.Object).Set("lastIndex", 0))
	for m := x.find(e, text, 0, e.Has('y')); m.spans != nil; m = x.find(e, text, x.after(e, m), e.Has('y')) {
		matches = append(matches, m)
	}
	return matches
}

// after gives where the search goes on.
func (x *regexps) after(e *expression, m match) int {
	if m.spans[1] > m.spans[0] {
		return m.spans[1]
	}
	return x.subject(m.text).After(m.spans[1], e.Unicode())
}

func (x *regexps) result(e *expression, m match) goja.Value {
	if m.spans == nil {
		return goja.Null()
	}
	values := m.each(m.group)
	array := x.vm.NewArray(values...)
	put(array, "index", x.vm.ToValue(m.spans[0]))
	put(array, "input", m.text)
	put(array, "groups", x.groups(e, values))
	if e.Has('d') {
		pairs := m.each(func(n int) goja.Value {
			if m.spans[2*n] < 0 {
				return goja.Undefined()
			}
			return x.vm.NewArray(m.spans[2*n], m.spans[2*n+1])
		})
		indices := x.vm.NewArray(pairs...)
		put(indices, "groups", x.groups(e, pairs))
		put(array, "indices", indices)
	}
	return array
}

func (x *regexps) groups(e *expression, values []any) goja.Value {
	if e.Names == nil {
		return goja.Undefined()
	}
	groups := x.vm.CreateObject(nil)
	for n, name := range e.Names {
		if name != "" && goja.IsUndefined(get(groups, name)) {
			put(groups, name, values[n].(goja.Value))
		}
	}
	return groups
}

func (x *regexps) installMatching() {
	// Defining exec anew also turns goja's own shortcuts off.
	x.exec = x.function("exec", 1, func(call goja.FunctionCall) goja.Value { return x.result(x.next(call)) })
	check(defineHidden(x.prototype, "exec", x.exec))
	// A shortcut serves a string and a regular expression that are as they were made. It gives nil to decline.
	shortcut := func(method goja.Value, fast func(goja.FunctionCall, *expression, goja.String) goja.Value) {
		Mend(method, func(call goja.FunctionCall, general peek.Native) goja.Value {
			text, ok := call.Argument(0).(goja.String)
			if _, plain := peek.RegExp(call.This); ok && plain && x.prototype.Get("exec") == x.exec {
				if result := fast(call, x.expressionOf(call.This, ""), text); result != nil {
					return result
				}
			}
			return general(call)
		})
	}
	shortcut(x.prototype.Get("test"), func(call goja.FunctionCall, _ *expression, _ goja.String) goja.Value {
		_, m := x.next(call)
		return x.vm.ToValue(m.spans != nil)
	})
	shortcut(x.prototype.GetSymbol(goja.SymSearch), func(_ goja.FunctionCall, e *expression, text goja.String) goja.Value {
		return x.vm.ToValue(append(x.find(e, text, 0, e.Has('y')).spans, -1)[0])
	})
	shortcut(x.prototype.GetSymbol(goja.SymMatch), x.match)
	shortcut(x.prototype.GetSymbol(goja.SymReplace), x.replace)
	shortcut(x.prototype.GetSymbol(goja.SymSplit), x.split)
}

func (x *regexps) match(call goja.FunctionCall, e *expression, text goja.String) goja.Value {
	if !e.Has('g') {
		return x.result(x.next(call))
	}
	var found []any
	for _, m := range x.all(call, e, text) {
		found = append(found, m.group(0))
	}
	if found == nil {
		return goja.Null()
	}
	return x.vm.NewArray(found...)
}

func (x *regexps) replace(call goja.FunctionCall, e *expression, text goja.String) goja.Value {
	template, isText := call.Argument(1).(goja.String)
	replacer := callable(call.Argument(1))
	if replacer == nil && (!isText || e.Names != nil) {
		return nil
	}
	matches := x.all(call, e, text)
	if matches == nil {
		return text
	}
	var out goja.StringBuilder
	done, added := 0, 0
	for _, m := range matches {
		x.checkLength(float64(added))
		out.WriteSubstring(text, done, max(done, m.spans[0]))
		if done = m.spans[1]; replacer == nil {
			added += m.substitute(&out, template)
			continue
		}
		args := make([]goja.Value, 0, len(m.spans)/2+3)
		for n := range len(m.spans) / 2 {
			args = append(args, m.group(n))
		}
		if args = append(args, x.vm.ToValue(m.spans[0]), text); e.Names != nil {
			args = append(args, x.groups(e, m.each(m.group)))
		}
		part := x.text(replacer(goja.FunctionCall{This: goja.Undefined(), Arguments: args}))
		added += part.Length()
		out.WriteString(part)
	}
	out.WriteSubstring(text, done, text.Length())
	return out.String()
}

// substitute is the specification's GetSubstitution, for a pattern without named groups. It gives the length added.
func (m match) substitute(out *goja.StringBuilder, template goja.String) (added int) {
	at := func(i int) int {
		if i >= template.Length() {
			return 0
		}
		return int(template.CharAt(i))
	}
	for i := 0; i < template.Length(); i++ {
		n, width := 0, 0
		for ; at(i) == '$' && width < 2 && at(i+1+width) >= '0' && at(i+1+width) <= '9'; width++ {
			if next := n*10 + at(i+1+width) - '0'; 2*next < len(m.spans) {
				n = next
			} else {
				break
			}
		}
		source, span := m.text, m.spans[2*n:]
		switch c := at(i + 1); {
		case at(i) != '$' || n == 0 && c != '&' && c != '`' && c != '\'' && c != '$':
			out.WriteRune(rune(at(i)))
			added++
			continue
		case c == '$':
			source, span = template, []int{i, i + 1}
		case c == '`':
			span = []int{0, m.spans[0]}
		case c == '\'':
			span = []int{m.spans[1], m.text.Length()}
		}
		if i += max(1, width); span[0] >= 0 {
			out.WriteSubstring(source, span[0], span[1])
			added += span[1] - span[0]
		}
	}
	return added
}

func (x *regexps) split(call goja.FunctionCall, e *expression, text goja.String) goja.Value {
	limit := math.MaxInt
	if given := call.Argument(1); goja.IsNumber(given) && math.Abs(given.ToFloat()) < 1<<53 {
		limit = int(uint32(given.ToInteger()))
	} else if !goja.IsUndefined(given) {
		return nil
	}
	if text.Length() == 0 || get(call.This, "constructor") != x.class {
		return nil
	}
	var parts []any
	done := 0
	for from := 0; from < text.Length() && len(parts) < limit; {
		m := x.find(e, text, from, false)
		if m.spans == nil || m.spans[0] == text.Length() {
			break
		}
		if from = x.after(e, m); m.spans[1] > done {
			parts = append(append(parts, text.Substring(done, m.spans[0])), m.each(m.group)[1:]...)
			done = m.spans[1]
		}
	}
	parts = append(parts, text.Substring(done, text.Length()))
	return x.vm.NewArray(parts[:min(limit, len(parts))]...)
}
