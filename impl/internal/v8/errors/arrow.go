package errors

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// anonymousScript is what excerpts call JSON and evaluated code.
const anonymousScript = "<anonymous_script>"

// Throwing notes where a throw statement is about to throw its argument, and returns that. goja itself keeps only
// the place where an error was made.
func (e *Errors) Throwing(call goja.FunctionCall) goja.Value {
	e.thrown, e.thrownAt = call.Argument(0), e.vm.CaptureCallStack(throwDepth, e.thrownAt[:0])
	return e.thrown
}

// throwDepth is how many frames of a throw are kept for --trace-uncaught.
const throwDepth = 12

// ThrownAt gives the call sites of the statement that threw v, if that was the last one to run.
func (e *Errors) ThrownAt(v goja.Value) goja.Value {
	return e.siteArray(e.throwSites(v, 10))
}

func (e *Errors) throwSites(v goja.Value, limit int) []*site {
	if e.thrown == nil || !e.thrown.SameAs(v) {
		return nil
	}
	return e.sites(e.thrownAt, limit, -1)
}

// Arrow gives the excerpt "file:line\nsource\n   ^\n" that Node prints above an uncaught exception. It is empty
// if the place is not known, or if the stack starts with it already.
func (e *Errors) Arrow(v goja.Value) string { return e.arrow(v, true) }

// RejectionArrow is Arrow for the reason of a promise. It points at where an error was made, not thrown.
func (e *Errors) RejectionArrow(v goja.Value) string { return e.arrow(v, false) }

func (e *Errors) arrow(v goja.Value, thrown bool) string {
	if obj, ok := e.Fix(v).(*goja.Object); ok {
		if t := e.traceOf(obj); t != nil && t.decorated {
			return ""
		} else if t != nil && t.arrow != "" && e.throwSites(v, 1) == nil {
			return t.arrow
		}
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
	var sites []*site
	obj, _ := v.(*goja.Object)
	if thrown || obj == nil {
		sites = e.throwSites(v, 1)
	}
	if _, t := e.holder(v); t != nil {
		sites = append(sites, e.traceSites(t, 2)...)
	}
	if i := slices.IndexFunc(sites, func(s *site) bool { return s.program != nil }); i >= 0 {
		return sites[i : i+1]
	}
	return nil
}

// Decorate puts the excerpt at the head of an error's stack, once, as package vm's displayErrors does.
func (e *Errors) Decorate(v goja.Value) {
	if obj, ok := v.(*goja.Object); ok {
		e.Prepend(obj, e.Arrow(v))
	}
}

// Prepend puts an excerpt at the head of an error's stack, in place of the one that Arrow would give.
func (e *Errors) Prepend(obj *goja.Object, arrow string) {
	if t := e.traceOf(obj); t != nil && arrow != "" && textOf(obj, "stack") != "" {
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
