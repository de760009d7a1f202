package errors

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// frame is a call that V8 would show.
type frame struct {
	peek.Frame
	// caller is set for an arrow function that a script called directly. goja keeps no receiver for those.
	caller *peek.Frame
}

// capture gives at most limit frames of the stack, below the innermost call of top if that is not nil.
func (e *Errors) capture(limit int, top *goja.Object) []frame {
	frames, kept := make([]frame, 0, min(limit, e.machine.Depth())), false
	for f := range e.machine.Frames() {
		if top != nil {
			if f.Function == top {
				top = nil
			}
			continue
		}
		if kept {
			frames = calledBy(frames, f)
		}
		if len(frames) == limit {
			return frames
		}
		if kept = e.isShown(f); kept {
			frames = append(frames, frame{Frame: f})
		}
	}
	if top != nil {
		return nil
	}
	for f := range e.machine.Awaiting(isEngine) {
		if len(frames) == limit {
			break
		} else if f.Combinator != "" || e.isShown(f) {
			frames = append(frames, frame{Frame: f})
		}
	}
	return frames
}

// calledBy completes the last of some frames with what its caller shows.
func calledBy(frames []frame, caller peek.Frame) []frame {
	switch last := &frames[len(frames)-1]; {
	case last.File() == nil && isBuiltIn(caller):
		return frames[:len(frames)-1] // Node's built-in modules are written differently.
	case last.This != nil || last.Function == nil || last.Constructs:
	case caller.File() != nil:
		last.caller = &caller
	case caller.This == last.Function: // call or apply
		last.This = argument(caller.Arguments, 0)
	case argument(caller.Arguments, 0) == last.Function && textOf(caller.Function, "name") == "apply":
		last.This = argument(caller.Arguments, 1)
	}
	return frames
}

func argument(args []goja.Value, i int) goja.Value {
	return goja.FunctionCall{Arguments: args}.Argument(i)
}

func isEngine(f peek.Frame) bool { return f.File() != nil && f.File().Name() == lower.OwnName }

// isShown leaves out plumbing, which would only use up the limit. Node hides its own too.
func (e *Errors) isShown(f peek.Frame) bool {
	if f.File() != nil {
		switch f.File().Name() {
		case lower.OwnName, "node:internal/errors", "node:internal/validators", "node:internal/bootstrap/lazy",
			"node:internal/tasks", "node:internal/vm/context":
			return false
		}
		return true
	}
	if peek.Kind(f.Function) != "Native" || f.Function == e.guard {
		return false
	}
	// Go functions of ours have no name, or one with their package's path.
	name := textOf(f.Function, "name")
	return isIdentifier(name) && name != "call" && name != "apply" && name != "construct"
}
