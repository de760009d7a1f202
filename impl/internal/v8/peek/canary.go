package peek

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/dop251/goja"
)

//go:embed canary.js
var canarySource string

// Canary checks what no field shows: the names of goja's objects and instructions, and how it keeps its stack and
// its promises. Check runs it for any goja but the tested one.
func Canary() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	r := goja.New()
	return errors.Join(checkNames(r), checkLinks(), checkStack(r))
}

func checkNames(r *goja.Runtime) (err error) {
	list, err := r.RunString(canarySource)
	if err != nil {
		return err
	}
	// No script can make the kind of function that wraps one of Go's.
	seen := map[string]bool{unwrap(objectSelf.of(pointer(r.ToValue(func() {}).(*goja.Object)))).Type().Name(): true}
	r.ForOf(list, func(sample goja.Value) bool {
		seen[unwrap(objectSelf.of(pointer(sample.(*goja.Object)))).Type().Name()] = true
		for f := Start(sample.(*goja.Object)); f.program != nil && f.pc < len(programCode.of(f.program)); f.pc++ {
			family, _ := f.instruction(0)
			seen[family] = true
		}
		return true
	})
	names := slices.Concat(slices.Sorted(maps.Keys(kinds)), slices.Sorted(maps.Keys(shapes)),
		slices.Sorted(maps.Keys(origins)), []string{"dup", "getValue", "jdef", "toPropertyKey"})
	for _, name := range names {
		if !seen[name] {
			err = errors.Join(err, fmt.Errorf("no type %s", name))
		}
	}
	return err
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
