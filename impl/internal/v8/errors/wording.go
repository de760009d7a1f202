package errors

import (
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
)

// fault is an error that goja raised, on its way to V8's words.
type fault struct {
	place
	*trace
	errors *Errors
	class  string
	// builtin is the native function that raised the error, or "" if the code at the place did.
	builtin string
	// detail is the part of goja's message that a rule's * stands for.
	detail string
}

// rule rewords one of goja's messages. A * in either text stands for the same detail. If there is a function, it
// goes first, and gives "" to leave the matter to the text.
type rule struct {
	goja, v8 string
	word     func(*fault) string
}

var rules = sync.OnceValue(func() []rule {
	const unbound = "Must call super constructor in derived class before "
	return []rule{
		{"Cannot read property '*' of undefined", "", (*fault).read},
		{"Cannot read property '*' of undefined or null", "", (*fault).readMethod},
		{"Cannot convert undefined or null to object", "", (*fault).nullish},
		{"Value is not object coercible", "Cannot convert undefined or null to object", (*fault).destructured},
		{"Object has no member '*'", "* is not a function", (*fault).notCallable},
		{notAnObject + "*", "", (*fault).notObject},
		{"Not a function: *", "* is not a function", (*fault).notCallable},
		{"Value is not callable: *", "* is not a function", (*fault).notCallable},
		{"Value is not a constructor", "", (*fault).notCallable},
		{"object is not iterable", "object is not iterable" + noIterator, (*fault).notIterable},
		{"Cannot access a variable before initialization", "", (*fault).uninitialised},
		{"Class constructor cannot be invoked without 'new'", "", (*fault).classCalled},
		{"Class extends value is not a constructor or null", "", (*fault).badHeritage},
		{"* is not defined", "", (*fault).assigning},
		{"Assignment to constant variable.", "", (*fault).assigning},
		{"Cannot add property *, object is not extensible", "", (*fault).assigning},
		{"Cannot assign to read only property '*'", "Cannot assign to read only property '*' of object '#<Object>'",
			(*fault).readOnly},
		{"Receiver is not an object: *", "", (*fault).primitiveTarget},
		{"", "", (*fault).silent},
		{"Invalid count value", "", (*fault).badCount},
		{"Cannot delete property '*' of [object Object]", "Cannot delete property '*' of #<Object>", nil},
		{"Method * incompatible receiver [object Object]", "Method * incompatible receiver #<Object>", nil},
		{"Expecting a function in instanceof check, but got *", "Right-hand side of 'instanceof' is not callable", nil},
		{"[object Object] is not extensible", "#<Object> is not extensible", nil},
		{unbound + "*", unbound + "accessing 'this' or returning from derived constructor", nil},
		{"No initial value", "Reduce of empty array with no initial value", nil},
		{"Could not convert * to primitive", "Cannot convert object to primitive value", nil},
		{"Constructor Promise requires 'new'", "Promise constructor cannot be invoked without 'new'", nil},
		{"Invalid value used as weak map key: *", "Invalid value used as weak map key", nil},
		{"Invalid value used in weak set: *", "Invalid value used in weak set", nil},
		{"toFixed() precision must be *", "toFixed() digits argument must be *", nil},
		{"Cannot convert * to a BigInt", "", (*fault).fraction},
		{"'set' on proxy: trap returned falsish for property '*'", "", (*fault).refused},
		{"'deleteProperty' on proxy: trap returned falsish for property '*'", "", (*fault).refused},
		{"'defineProperty' on proxy: trap returned falsish", "", (*fault).refused},
		{"Malformed URI", "URI malformed", nil},
		{"Promise self-resolution", "Chaining cycle detected for promise #<Promise>", nil},
		{"Illegal generator state", "Generator is already running", nil},
		{"Invalid array or string length", "Invalid string length", nil},
		{"Invalid regular expression*", "", (*fault).unparsed},
		{"SyntaxError: *", "", (*fault).unparsed},
	}
})

const (
	notAnObject = "Value is not an object: "
	noIterator  = " (cannot read property Symbol(Symbol.iterator))"
)

// reword applies the first rule that fits the message of an error.
func (e *Errors) reword(obj *goja.Object, t *trace) {
	message := textOf(obj, "message")
	i := slices.IndexFunc(rules(), func(r rule) bool {
		before, after, open := strings.Cut(r.goja, "*")
		rest, starts := strings.CutPrefix(message, before)
		return starts && (rest == "" && !open || open && strings.HasSuffix(rest, after))
	})
	if i < 0 {
		return
	}
	r := rules()[i]
	before, after, _ := strings.Cut(r.goja, "*")
	f := &fault{trace: t, errors: e, class: textOf(obj, "name"), detail: message[len(before) : len(message)-len(after)]}
	if frames := t.frames; len(frames) > 1 && frames[0].SrcName() == nativeSource {
		f.builtin, f.place = frames[0].FuncName(), e.locate(&frames[1])
	} else if len(frames) > 0 {
		f.place = e.locate(&frames[0])
	}
	worded := ""
	if r.word != nil {
		worded = r.word(f)
	}
	if worded == "" {
		worded = strings.Replace(r.v8, "*", f.detail, 1)
	}
	if worded != "" {
		define(obj, "message", e.vm.ToValue(worded))
	}
}

// code is the path to the place, if the code there raised the error itself.
func (f *fault) code() []ast.Node {
	if f.builtin != "" {
		return nil
	}
	return f.path()
}
