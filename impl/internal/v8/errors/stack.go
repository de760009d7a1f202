package errors

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
)

// trace is what is known of an object's stack. As in V8, nothing is formatted until the stack is first read.
type trace struct {
	frames []goja.StackFrame
	limit  int
	// top, if set, is the function whose frame, and all above it, are yet to be dropped.
	top *goja.Object
	// culprit, if not negative, replaces the offset of the first frame that has source text.
	culprit int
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
	define(e.base, "captureStackTrace", e.function("captureStackTrace", 2, e.captureStackTrace))
	define(e.base, "isError", e.classes["Error"].Get("isError"))
	_ = e.base.Set("stackTraceLimit", 10)
	define(e.base, "prepareStackTrace", e.defaultPrepare)
}

func (e *Errors) traceOf(obj *goja.Object) *trace {
	t, _ := e.weakGet(goja.FunctionCall{This: e.traces, Arguments: []goja.Value{obj}}).Export().(*trace)
	return t
}

// holder finds the object on v's prototype chain that has a trace.
func (e *Errors) holder(v goja.Value) (*goja.Object, *trace) {
	for obj, _ := v.(*goja.Object); obj != nil; obj = obj.Prototype() {
		if t := e.traceOf(obj); t != nil {
			return obj, t
		}
		if isProxy(obj) {
			break
		}
	}
	return nil, nil
}

// adopt gives one of goja's error objects a trace of the frames in which it was made.
func (e *Errors) adopt(obj *goja.Object) *trace {
	t, _ := e.attach(obj, e.vm.Try(func() { panic(obj) }).Stack()) // A frozen error keeps goja's stack.
	return t
}

func (e *Errors) attach(obj *goja.Object, frames []goja.StackFrame) (*trace, error) {
	t := &trace{frames: frames, culprit: -1}
	if limit := e.base.Get("stackTraceLimit"); limit != nil && goja.IsNumber(limit) {
		t.limit = int(max(0, min(limit.ToInteger(), maxDepth)))
	} else {
		t.stack = goja.Undefined()
	}
	e.weakSet(goja.FunctionCall{This: e.traces, Arguments: []goja.Value{obj, e.vm.ToValue(t)}})
	return t, obj.DefineAccessorProperty("stack", e.getStack, e.setStack, goja.FLAG_TRUE, goja.FLAG_FALSE)
}

func (e *Errors) captureStackTrace(call goja.FunctionCall) goja.Value {
	obj, ok := call.Argument(0).(*goja.Object)
	if !ok {
		panic(e.newError("TypeError", "invalid_argument"))
	}
	earlier := e.traceOf(e.Fix(obj).(*goja.Object))
	t, err := e.attach(obj, withoutNative(e.vm.CaptureCallStack(0, nil), "captureStackTrace"))
	if err != nil {
		panic(err)
	}
	if top := call.Argument(1); isFunction(top) {
		t.top = top.(*goja.Object)
	}
	t.coded = earlier != nil && earlier.coded
	return goja.Undefined()
}

// withoutNative drops the frame of a native function that describes the stack. It has none if Go called it.
func withoutNative(frames []goja.StackFrame, name string) []goja.StackFrame {
	if len(frames) > 0 && frames[0].SrcName() == nativeSource && frames[0].FuncName() == name {
		return frames[1:]
	}
	return frames
}

// traceSites describes at most limit frames of a trace.
func (e *Errors) traceSites(t *trace, limit int) []*site {
	if t.top != nil {
		t.frames, t.top = e.framesBelow(t.frames, t.top), nil
	}
	return e.sites(t.frames, limit, t.culprit)
}

// framesBelow gives the frames that led to the innermost call of fn. goja's frames do not hold their function, so
// its text or else its name has to do. For a class, the innermost new expression stands in.
func (e *Errors) framesBelow(frames []goja.StackFrame, fn *goja.Object) []goja.StackFrame {
	name, source := textOf(fn, "name"), e.source(goja.FunctionCall{This: fn}).String()
	if !strings.HasPrefix(source, "class ") && !strings.HasPrefix(source, "class{") {
		i := slices.IndexFunc(frames, func(f goja.StackFrame) bool { return e.locate(&f).functionSource() == source })
		if i < 0 && name != "" {
			i = slices.IndexFunc(frames, func(f goja.StackFrame) bool { return functionName(&f) == name })
		}
		if i >= 0 {
			return frames[i+1:]
		}
		if prototype, ok := fn.Get("prototype").(*goja.Object); !ok || !e.vm.InstanceOf(prototype, e.base) {
			return nil
		}
	}
	for i := range frames {
		callee, constructs := e.locate(&frames[i]).callee()
		if _, super := callee.(*ast.SuperExpression); constructs && !super {
			return frames[i:]
		}
	}
	return frames
}

// format computes the value of a stack property.
func (e *Errors) format(obj *goja.Object, t *trace) goja.Value {
	sites := e.traceSites(t, t.limit)
	prefix := ""
	if t.decorated {
		prefix = t.arrow + "\n"
	}
	if !e.preparing {
		// The hooks may read stacks themselves.
		e.preparing = true
		defer func() { e.preparing = false }()
		if prepare := e.base.Get("prepareStackTrace"); prepare != e.defaultPrepare && isFunction(prepare) {
			stack := e.invoke(prepare, e.base, obj, e.siteArray(sites))
			if t.decorated && goja.IsString(stack) {
				return e.vm.ToValue(prefix + stack.String())
			}
			return stack
		}
		if e.MapStack != nil {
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
	if t := e.traceOf(obj); t != nil && t.coded {
		return textOf(obj, "name") + " [" + textOf(obj, "code") + "]: " + textOf(obj, "message")
	}
	return e.errorText(goja.FunctionCall{This: obj}).String()
}

// lines formats an array of call sites.
func (e *Errors) lines(sites goja.Value) string {
	if e.MapStack != nil {
		sites = e.invoke(e.MapStack, goja.Undefined(), sites)
	}
	var text strings.Builder
	list := sites.ToObject(e.vm)
	for i := range e.length(list) {
		text.WriteString("\n    at " + list.Get(strconv.Itoa(i)).String())
	}
	return text.String()
}

func (e *Errors) length(list *goja.Object) int {
	if n := list.Get("length"); n != nil {
		return int(n.ToInteger())
	}
	return 0
}
