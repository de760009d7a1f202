package peek

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unsafe"

	"github.com/dop251/goja"
)

// canary checks what no field shows: the names of goja's objects and instructions, and how it keeps its stack and
// its promises. Check runs it for any goja but the tested one.
func canary() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return errors.Join(checkNames(), checkTemplate(), checkLinks(), checkStack(goja.New()))
}

// checkNames looks for each type that is told by its name. The linker keeps only those of which goja makes a value.
func checkNames() (err error) {
	treated := strings.Fields(strings.Join(slices.Collect(maps.Values(treatments)), " "))
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(kinds)), slices.Sorted(maps.Keys(shapes)),
		slices.Sorted(maps.Keys(origins)), treated, []string{"dup", "getValue", "jdef", "toPropertyKey", "add", "mul",
			"inc", "dec", "concatStrings", "rangeError"}) {
		if cmp.Or(typeNamed(name), typeNamed("_"+name), typeNamed(name+"Res")) == nil {
			err = errors.Join(err, fmt.Errorf("no type %s", name))
		}
	}
	return err
}

func checkTemplate() error {
	theirs := typeNamed("objectTemplate")
	const layout = "[propNames props symProps symPropNames protoFactory]"
	var names []string
	for field := range theirs.Fields() {
		names = append(names, field.Name)
	}
	if fmt.Sprint(names) != layout || theirs.Size() != unsafe.Sizeof(template{}) {
		return errors.New("built-ins are made in another way")
	}
	return nil
}

func checkLinks() error {
	for _, l := range links() {
		if l.to == 0 || l.combinator != "" && l.index == 0 {
			return errors.New("promises are linked in another way")
		}
	}
	return nil
}

// checkStack makes a spread call of a missing method fail inside a constructor, and then overflows the stack.
func checkStack(r *goja.Runtime) error {
	m := &Machine{runtime: r, vm: runtimeVM.of(pointer(r))}
	m.home = m
	var step Step
	var frames []Frame
	var overflowed bool
	m.OnRaise(func(string, string) *goja.Object {
		step, frames = m.Step(), slices.Collect(m.Frames())
		return r.NewObject()
	})
	_ = r.Set("overflowing", func() { overflowed = overflowed || m.Overflowing() })
	guard := r.ToValue(func(call goja.FunctionCall) goja.Value {
		return call.Argument(0).Export().(Native)(call)
	}).(*goja.Object)
	_ = guard.DefineAccessorProperty("name", r.Get("overflowing"), nil, goja.FLAG_FALSE, goja.FLAG_FALSE)
	_ = r.Set("guard", guard)
	r.SetMaxCallStackSize(20)
	_, _ = r.RunString("try { new function () { this.missing(...'ab') } } catch {} guard(function f() { f() })")
	if step.Op != Call || !goja.IsUndefined(step.Target) || len(step.Arguments) != 2 ||
		len(frames) != 2 || !frames[0].Constructs || frames[0].This != step.This || !overflowed {
		return errors.New("the stack is kept in another way")
	}
	return nil
}
