package errors

import (
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// trace is what is known of an object's stack. As in V8, nothing is formatted until the stack is first read.
type trace struct {
	frames []frame
	// stack is the value of the property, once it was read or assigned.
	stack goja.Value
	coded bool
	// arrow is the excerpt of a text that no frame points into: a script or JSON that did not parse.
	arrow string
	// decorated says that the stack starts with the excerpt.
	decorated bool
}

func (e *Errors) installStack() {
	e.getStack = e.function("", 0, func(call goja.FunctionCall) goja.Value {
		obj, t := e.holder(call.This)
		if t == nil {
			return goja.Undefined()
		}
		if t.stack == nil {
			t.stack = e.format(obj, t)
		}
		return t.stack
	})
	e.setStack = e.function("", 1, func(call goja.FunctionCall) goja.Value {
		if _, t := e.holder(call.This); t != nil {
			t.stack = call.Argument(0)
		}
		return goja.Undefined()
	})
	e.defaultPrepare = e.function("ErrorPrepareStackTrace", 2, func(call goja.FunctionCall) goja.Value {
		return e.vm.ToValue(e.header(call.Argument(0).ToObject(e.vm)) + e.lines(call.Argument(1)))
	})
	e.captureStack = e.function("captureStackTrace", 2, e.captureStackTrace)
	define(e.base, "captureStackTrace", e.captureStack)
	_ = e.base.Set("stackTraceLimit", 10)
}

func traceOf(v goja.Value) *trace { return peek.Note[*trace](v) }

// holder finds the object on v's prototype chain that has a trace.
func (e *Errors) holder(v goja.Value) (*goja.Object, *trace) {
	for obj, _ := v.(*goja.Object); obj != nil; obj = obj.Prototype() {
		if t := traceOf(obj); t != nil {
			return obj, t
		} else if peek.Kind(obj) == "Proxy" {
			break
		}
	}
	return nil, nil
}

// adopt gives a new error the stack below the first of its makers that is running.
func (e *Errors) adopt(obj *goja.Object, makers ...*goja.Object) *goja.Object {
	// Without a stack of its own, goja describes the whole one at each throw, which tells the guard of the place.
	const affordable = 256
	peek.ClaimStack(obj, e.machine.Depth() < affordable)
	_ = e.attach(obj, e.running(makers...)) // It cannot be frozen yet.
	return obj
}

func (e *Errors) running(functions ...*goja.Object) *goja.Object {
	for _, fn := range functions {
		if fn == nil {
			continue
		}
		for f := range e.machine.Frames() {
			if f.Function == fn {
				return fn
			}
		}
	}
	return nil
}

func (e *Errors) attach(obj, top *goja.Object) error {
	t := &trace{}
	if earlier := traceOf(obj); earlier != nil {
		t.coded = earlier.coded
	}
	if limit := e.base.Get("stackTraceLimit"); limit != nil && goja.IsNumber(limit) {
		t.frames = e.capture(int(max(0, min(limit.ToInteger(), maxDepth))), top)
	} else {
		t.stack = goja.Undefined()
	}
	peek.SetNote(obj, t)
	return obj.DefineAccessorProperty("stack", e.getStack, e.setStack, goja.FLAG_TRUE, goja.FLAG_FALSE)
}

func (e *Errors) captureStackTrace(call goja.FunctionCall) goja.Value {
	obj, ok := call.Argument(0).(*goja.Object)
	if !ok {
		panic(e.New("TypeError", "invalid_argument"))
	}
	top, _ := call.Argument(1).(*goja.Object)
	if kind := peek.Kind(top); top == nil || !isFunction(top) || kind == "Bound" || kind == "Proxy" {
		top = e.running(e.captureStack)
	}
	peek.Raise(e.attach(obj, top))
	return goja.Undefined()
}

// format computes the value of a stack property.
func (e *Errors) format(obj *goja.Object, t *trace) goja.Value {
	sites := e.sites(t.frames)
	prefix := ""
	if t.decorated {
		prefix = t.arrow + "\n"
	}
	if !e.preparing {
		// The hooks may read stacks themselves.
		e.preparing = true
		defer func() { e.preparing = false }()
		base := e.base
		if !isFunction(base.Get("prepareStackTrace")) {
			base = e.home.base
		}
		if prepare := base.Get("prepareStackTrace"); prepare != e.home.defaultPrepare && isFunction(prepare) {
			stack := e.invoke(prepare, base, obj, e.siteArray(sites))
			if t.decorated && goja.IsString(stack) {
				return e.vm.ToValue(prefix + stack.String())
			}
			return stack
		}
		if e.mapStack != nil {
			return e.vm.ToValue(prefix + e.header(obj) + e.lines(e.siteArray(sites)))
		}
	}
	var text strings.Builder
	for _, s := range sites {
		text.WriteString("\n    at " + s.String())
	}
	return e.vm.ToValue(prefix + e.header(obj) + text.String())
}

func (e *Errors) header(obj *goja.Object) string {
	if t := traceOf(obj); t != nil && t.coded {
		return textOf(obj, "name") + " [" + textOf(obj, "code") + "]: " + textOf(obj, "message")
	}
	return e.errorText(goja.FunctionCall{This: obj}).String()
}

// lines formats an array of call sites.
func (e *Errors) lines(sites goja.Value) string {
	if e.mapStack != nil {
		sites = e.invoke(e.mapStack, goja.Undefined(), sites)
	}
	var text strings.Builder
	list := sites.ToObject(e.vm)
	for i := range lengthOf(list) {
		text.WriteString("\n    at " + list.Get(strconv.Itoa(i)).String())
	}
	return text.String()
}

func lengthOf(list *goja.Object) int {
	if n := list.Get("length"); n != nil {
		return int(n.ToInteger())
	}
	return 0
}
