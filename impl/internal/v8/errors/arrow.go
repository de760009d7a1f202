package errors

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// anonymousScript is what excerpts call JSON and evaluated code.
const anonymousScript = "<anonymous_script>"

// noteThrow keeps the place of the throw statement that is running, if one is. goja itself keeps only the place
// where an error was made.
func (e *Errors) noteThrow() {
	const traceUncaughtLimit = 10
	for f := range e.machine.Frames() {
		if op, _ := f.Op(); op == peek.Throw && !isBuiltIn(f) {
			e.thrown, e.thrownAt = e.machine.Step().Target, e.capture(traceUncaughtLimit, nil)
		}
		return
	}
}

// ThrownAt gives the call sites of the statement that threw v, if that was the last one to run.
func (e *Errors) ThrownAt(v goja.Value) goja.Value {
	return e.siteArray(e.sites(e.throwFrames(v)))
}

func (e *Errors) throwFrames(v goja.Value) []frame {
	if e.thrown == nil || !e.thrown.SameAs(v) {
		return nil
	}
	return e.thrownAt
}

// Arrow gives the excerpt "file:line\nsource\n   ^\n" that Node prints above an uncaught exception. It is empty
// if the place is not known, or if the stack starts with it already. For the reason of a promise, which was not
// thrown, it points at where an error was made.
func (e *Errors) Arrow(v goja.Value, thrown bool) string {
	if t := traceOf(v); t != nil && t.decorated {
		return ""
	} else if t != nil && t.arrow != "" && e.throwFrames(v) == nil {
		return t.arrow
	}
	for _, s := range e.origin(v, thrown) {
		return excerpt(s.Source, s.at.Offset, s.at.Offset+1)
	}
	return ""
}

// Origin gives the call site at which an arrow points, in an array that is empty if there is none.
func (e *Errors) Origin(v goja.Value, thrown bool) goja.Value {
	return e.siteArray(e.origin(v, thrown))
}

func (e *Errors) origin(v goja.Value, thrown bool) []*site {
	var frames []frame
	if thrown || !isObject(v) {
		frames = e.throwFrames(v)
	}
	if _, t := e.holder(v); t != nil && frames == nil {
		frames = t.frames
	}
	if i := slices.IndexFunc(frames, func(f frame) bool { return f.File() != nil }); i >= 0 {
		return e.sites(frames[i : i+1])
	}
	return nil
}

// Decorate puts the excerpt at the head of an error's stack, once, as package vm's displayErrors does.
func (e *Errors) Decorate(v goja.Value) {
	if obj, ok := v.(*goja.Object); ok {
		e.Prepend(obj, e.Arrow(v, true))
	}
}

// Prepend puts an excerpt at the head of an error's stack, in place of the one that Arrow would give.
func (e *Errors) Prepend(obj *goja.Object, arrow string) {
	if t := traceOf(obj); t != nil && arrow != "" && textOf(obj, "stack") != "" {
		t.decorated = true
		_ = obj.Set("stack", arrow+"\n"+textOf(obj, "stack")) // A frozen error stays as it is.
	}
}

// excerpt shows the line that holds start, and marks the bytes from there to end.
func excerpt(src parse.Source, start, end int) string {
	from := strings.LastIndexAny(src.Text[:start], "\r\n") + 1
	to := len(src.Text)
	if i := strings.IndexAny(src.Text[start:], "\r\n"); i >= 0 {
		to = start + i
	}
	var marks strings.Builder
	for _, r := range src.Text[from:start] {
		if r == '\t' {
			marks.WriteByte('\t')
		} else {
			marks.WriteString(strings.Repeat(" ", utf16.RuneLen(r)))
		}
	}
	marks.WriteString(strings.Repeat("^", len(utf16.Encode([]rune(src.Text[start:max(start, min(end, to))])))))
	return fmt.Sprintf("%s:%d\n%s\n%s\n", src.Name, src.Position(start).Line, src.Text[from:to], marks.String())
}
