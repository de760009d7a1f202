package language

import (
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8/pattern"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// keptPatterns bounds the patterns that a realm keeps for regular expressions that it may make again.
const keptPatterns = 2048

// expression is what a regular expression object stands for. It takes the place of the object's source text, so goja's
// own compiled form is never used.
type expression struct {
	sourceText
	*pattern.Pattern
}

type sourceText = goja.String

// regexps is RegExp with V8's syntax, flags and results. goja's general algorithms, which call exec, stay in use.
type regexps struct {
	*realm
	prototype, blank *goja.Object
	class, exec      goja.Value
	clone            peek.Constructor
	gojaFlags        map[byte]peek.Native
	known            map[[2]string]*expression // by source and flags
	subjects         [3]subject                // the last is for short strings
	last             match
}

var flagNames = [len(pattern.FlagLetters)]string{
	"hasIndices", "global", "ignoreCase", "multiline", "dotAll", "unicode", "unicodeSets", "sticky",
}

func (r *realm) installRegExp(class *goja.Object) {
	x := &regexps{
		realm: r, class: class, prototype: prototypeOf(class),
		gojaFlags: map[byte]peek.Native{}, known: map[[2]string]*expression{},
	}
	r.regexps = x
	x.clone = MendNew(class, func(args []goja.Value, newTarget *goja.Object, _ peek.Constructor) *goja.Object {
		return x.construct(args, newTarget)
	})
	x.blank = x.clone(nil, nil)
	check(x.blank.DefineDataPropertySymbol(goja.SymMatch, r.vm.ToValue(true), 0, 0, 0)) // goja reads it in each copy.
	Mend(class, func(call goja.FunctionCall, _ peek.Native) goja.Value {
		given := call.Argument(0)
		if x.isRegExp(given) && goja.IsUndefined(call.Argument(1)) && get(given, "constructor") == goja.Value(class) {
			return given
		}
		return x.construct(call.Arguments, nil)
	})
	x.installFlags()
	x.installMatching()
	x.installStatics(class)
}

// sourceOf gives nil for what is no regular expression.
func sourceOf(value goja.Value) *goja.String {
	source, _ := peek.RegExp(value)
	return source
}

func (x *regexps) isRegExp(value goja.Value) bool {
	object, ok := value.(*goja.Object)
	if !ok {
		return false
	}
	if claim := object.GetSymbol(goja.SymMatch); claim != nil && !goja.IsUndefined(claim) {
		return claim.ToBoolean()
	}
	return sourceOf(object) != nil
}

func (x *regexps) construct(args []goja.Value, newTarget *goja.Object) *goja.Object {
	call := goja.FunctionCall{Arguments: args}
	source, flags := call.Argument(0), call.Argument(1)
	if like := x.isRegExp(source); sourceOf(source) != nil {
		e := x.expressionOf(source, "")
		if source = e.sourceText; goja.IsUndefined(flags) {
			flags = x.vm.ToValue(e.Flags)
		}
	} else if like {
		given := source
		if source = get(given, "source"); goja.IsUndefined(flags) {
			flags = get(given, "flags")
		}
	}
	prototype := x.prototype
	if newTarget != nil {
		if own, ok := newTarget.Get("prototype").(*goja.Object); ok {
			prototype = own
		}
	}
	object := x.create(x.parse(source, flags))
	if prototype != x.prototype {
		check(object.SetPrototype(prototype))
	}
	return object
}

func (x *regexps) create(e *expression) *goja.Object {
	object := x.clone([]goja.Value{x.blank}, nil)
	*sourceOf(object) = e
	return object
}

func (x *regexps) parse(sourceValue, flagsValue goja.Value) *expression {
	orEmpty := func(value goja.Value) goja.String {
		if goja.IsUndefined(value) {
			value = x.vm.ToValue("")
		}
		return x.text(value)
	}
	source := orEmpty(sourceValue)
	key := [2]string{source.String(), orEmpty(flagsValue).String()}
	if e := x.known[key]; e != nil && e.StrictEquals(source) { // The key has lost any lone surrogate.
		return e
	}
	if !pattern.ValidFlags(key[1]) {
		x.throw("SyntaxError", "Invalid flags supplied to RegExp constructor '"+key[1]+"'")
	}
	parsed, problem := pattern.Parse(units(source), key[1])
	if problem == "" && !x.release.Has(release.RegExpModifiers) {
		problem = parsed.Before2025
	}
	if problem != "" {
		x.throw("SyntaxError", pattern.Message(key[0], key[1], problem))
	}
	if len(x.known) == keptPatterns {
		clear(x.known)
	}
	x.known[key] = &expression{source, parsed}
	return x.known[key]
}

// expressionOf serves a method of RegExp.prototype. It takes over the objects that goja makes by itself.
func (x *regexps) expressionOf(value goja.Value, method string) *expression {
	source := sourceOf(value)
	if source == nil {
		x.incompatible("RegExp.prototype."+method, value)
	}
	if _, ours := (*source).(*expression); !ours {
		flags := ""
		for letter, has := range x.gojaFlags {
			if has(goja.FunctionCall{This: value}).ToBoolean() {
				flags += string(letter)
			}
		}
		*source = x.parse(*source, x.vm.ToValue(flags))
	}
	return (*source).(*expression)
}

func (x *regexps) installFlags() {
	getter := func(name string, ofPrototype goja.Value, read func(*expression) any) {
		x.getter(x.prototype, name, func(call goja.FunctionCall) goja.Value {
			if call.This == goja.Value(x.prototype) {
				return ofPrototype
			}
			return x.vm.ToValue(read(x.expressionOf(call.This, name)))
		})
	}
	for i, name := range flagNames {
		letter := pattern.FlagLetters[i]
		if original := callable(peek.Getter(x.prototype, name)); original != nil {
			x.gojaFlags[letter] = original
		}
		getter(name, goja.Undefined(), func(e *expression) any { return e.Has(letter) })
	}
	getter("source", x.vm.ToValue("(?:)"), func(e *expression) any { return escapeSource(e.sourceText) })
	x.getter(x.prototype, "flags", func(call goja.FunctionCall) goja.Value {
		if _, ok := call.This.(*goja.Object); !ok {
			x.incompatible("RegExp.prototype.flags", call.This)
		}
		var flags []byte
		for i, name := range flagNames {
			if get(call.This, name).ToBoolean() {
				flags = append(flags, pattern.FlagLetters[i])
			}
		}
		return x.vm.ToValue(string(flags))
	})
	MendAt(x.prototype, "compile", func(call goja.FunctionCall, _ peek.Native) goja.Value {
		x.expressionOf(call.This, "compile")
		if sourceOf(call.Argument(0)) != nil && !goja.IsUndefined(call.Argument(1)) {
			x.throw("TypeError", "Cannot supply flags when constructing one RegExp from another")
		}
		*sourceOf(call.This) = *sourceOf(x.construct(call.Arguments, nil))
		check(call.This.(*goja.Object).Set("lastIndex", 0))
		return call.This
	})
}

// escapeSource gives a source that can stand between slashes.
func escapeSource(source goja.String) goja.String {
	var out goja.StringBuilder
	inClass, escaped := false, false
	for _, unit := range units(source) {
		text := map[uint16]string{'\n': "n", '\r': "r", 0x2028: "u2028", 0x2029: "u2029"}[unit]
		if !escaped && (text != "" || unit == '/' && !inClass) {
			out.WriteRune('\\')
		}
		if out.WriteUTF8String(text); text == "" {
			out.WriteRune(rune(unit))
		}
		inClass = !escaped && unit == '[' || inClass && (escaped || unit != ']')
		escaped = !escaped && unit == '\\'
	}
	if source.Length() == 0 {
		out.WriteUTF8String("(?:)")
	}
	return out.String()
}

// installStatics defines RegExp.$1 and its kin, which tell of the last match.
func (x *regexps) installStatics(class *goja.Object) {
	x.last = match{x.text(x.vm.ToValue("")), []int{0, 0}}
	ignore := x.function("", 1, func(goja.FunctionCall) goja.Value { return goja.Undefined() })
	define := func(names string, read func(match) goja.Value) {
		getter := x.function("", 0, func(goja.FunctionCall) goja.Value {
			if value := read(x.last); !goja.IsUndefined(value) {
				return value
			}
			return x.vm.ToValue("")
		})
		for name := range strings.FieldsSeq(names) {
			check(class.DefineAccessorProperty(name, getter, ignore, goja.FLAG_TRUE, goja.FLAG_FALSE))
		}
	}
	define("input $_", func(m match) goja.Value { return m.text })
	define("lastMatch $&", func(m match) goja.Value { return m.group(0) })
	define("lastParen $+", func(m match) goja.Value { return m.group(max(1, len(m.spans)/2-1)) })
	define("leftContext $`", func(m match) goja.Value { return m.text.Substring(0, m.spans[0]) })
	define("rightContext $'", func(m match) goja.Value { return m.text.Substring(m.spans[1], m.text.Length()) })
	for n := 1; n <= 9; n++ {
		define("$"+string(rune('0'+n)), func(m match) goja.Value { return m.group(n) })
	}
}
