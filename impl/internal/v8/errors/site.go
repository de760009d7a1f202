package errors

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// site is one frame as V8 shows it.
type site struct {
	frame
	place
	at         parse.Position
	evalOrigin string
	function   string
	receiver   string // the type of this; empty for a plain call
	method     string // the key under which the receiver holds the function
	// exposed says that neither this frame nor one above it is strict, so that scripts may have its function and this.
	exposed bool
}

// sites describes frames.
func (e *Errors) sites(frames []frame) []*site {
	sites := make([]*site, len(frames))
	for i, f := range slices.Backward(frames) {
		s := &site{frame: f, place: e.locate(f.Frame), function: f.Combinator}
		if f.Function != nil {
			s.function = e.text(f.Function, "name")
		} else if s.program != nil {
			s.function = f.Frame.Name()
		}
		if s.program != nil {
			s.at = s.position(s.reported(f.Frame))
			s.function = cmp.Or(s.function, s.assignedName())
		}
		if s.program != nil && s.evaluated {
			e.nameEvaluated(s, frames[i+1:])
		}
		e.nameReceiver(s)
		sites[i] = s
	}
	for _, s := range sites {
		if s.exposed = peek.IsSloppy(s.Function); !s.exposed && s.Function != nil {
			break
		}
	}
	return sites
}

// nameEvaluated says where evaluated code comes from. For eval, that is seen while its top level is on the stack.
func (e *Errors) nameEvaluated(s *site, below []frame) {
	if s.Function == nil && s.function == "" {
		s.madeAt = below
	}
	if s.function == "" || s.function == "anonymous" {
		s.function = "eval"
	}
	s.evalOrigin = "eval at <anonymous>"
	if i := slices.IndexFunc(s.madeAt, func(f frame) bool { return f.File() != nil }); i >= 0 {
		maker := e.sites(s.madeAt[i : i+1])[0]
		place := cmp.Or(maker.evalOrigin, maker.location())
		s.evalOrigin = "eval at " + cmp.Or(maker.function, "<anonymous>") + " (" + place + ")"
	}
}

func (e *Errors) nameReceiver(s *site) {
	switch {
	case s.Combinator != "":
		s.receiver = "Promise"
	case s.Constructs || s.This == e.vm.GlobalObject():
	case s.program != nil && s.Kind == parse.Script && s.enclosingFunction() < 0:
		// A script's top level has no receiver, even where a vm context runs it as a function.
	case s.caller != nil:
		// The tree shows a call of a method, but its object is gone: only a field tells more of it than "Object".
		if object, name := member(e.locate(*s.caller).callee(*s.caller)); object != nil && !isBuiltIn(*s.caller) {
			s.receiver, s.method = cmp.Or(s.fieldOwner(), "Object"), name
		}
	case s.This != nil && !isNothing(s.This):
		receiver := s.This.ToObject(e.vm)
		s.receiver, s.method = e.className(receiver), e.methodName(receiver, s)
		if peek.Kind(receiver) == "Class" || isFunction(receiver) && e.release.Has(release.StaticFramesNameClass) {
			s.receiver = cmp.Or(e.text(receiver, "name"), s.receiver)
		}
	}
}

// methodName finds the key under which a receiver holds a site's function: the function's name, or else the only
// enumerable one.
func (e *Errors) methodName(receiver *goja.Object, s *site) string {
	holds := func(property *goja.Object) bool {
		return property != nil && s.Function != nil && slices.ContainsFunc([]string{"value", "get", "set"},
			func(part string) bool { return property.Get(part) == s.Function })
	}
	name := s.function[strings.LastIndexAny(s.function, " .")+1:]
	if s.Function != nil && e.data(receiver, name) == s.Function || holds(e.property(receiver, e.vm.ToValue(name))) {
		if strings.Contains(s.function, " ") && !e.release.Has(release.AccessorFramesRepeatKey) {
			return ""
		}
		return name
	}
	var keys []string
	for obj := range chain(receiver) {
		if kind := peek.Kind(obj); kind == "Array" || kind == "TypedArray" || obj.ClassName() == "String" {
			continue
		}
		for _, key := range obj.Keys() {
			if holds(e.own(obj, e.vm.ToValue(key))) && !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	if len(keys) != 1 {
		return ""
	}
	return keys[0]
}

// assignedName gives V8's name for an anonymous function that is assigned to a property.
func (p place) assignedName() string {
	if i := p.enclosingFunction(); i >= 0 {
		if parent, ok := p.path()[i+1].(*ast.AssignExpression); ok {
			return strings.TrimPrefix(strings.Replace(spell(parent.Left), ".prototype.", ".", 1), "this.")
		}
	}
	return ""
}

// fieldOwner names the class whose instances get the place's function as a field.
func (p place) fieldOwner() string {
	if i, path := p.enclosingFunction(), p.path(); i >= 0 {
		if field, ok := path[i+1].(*ast.FieldDefinition); ok && !field.Static {
			if class := path[i+2].(*ast.ClassLiteral); class.Name != nil {
				return class.Name.Name.String()
			}
		}
	}
	return ""
}

// String gives the frame's line of a stack trace, without "at".
func (s *site) String() string {
	name := s.function
	switch {
	case s.Constructs:
		name = "new " + cmp.Or(name, "<anonymous>")
	case s.receiver != "" && name == "":
		name = s.receiver + "." + cmp.Or(s.method, "<anonymous>")
	case s.receiver != "":
		if s.method != "" && s.method != name && !strings.HasSuffix(name, "."+s.method) {
			name += " [as " + s.method + "]"
		}
		if isIdentifier(s.function) && s.function != s.receiver {
			name = s.receiver + "." + name
		}
	}
	text := s.location()
	if name != "" {
		text = name + " (" + text + ")"
	}
	if s.Async {
		return "async " + text
	}
	return text
}

func (s *site) location() string {
	text := cmp.Or(s.shownFile(), "<anonymous>")
	switch {
	case s.Combinator != "":
		return fmt.Sprint("index ", s.Index)
	case s.program == nil:
		return text
	case s.evaluated && s.sourceURL() == "":
		text = s.evalOrigin + ", " + text
	}
	return fmt.Sprintf("%s:%d:%d", text, s.at.Line, s.at.Column)
}

func (s *site) file() string {
	if s.program == nil || s.evaluated {
		return ""
	}
	return s.Source.Name
}

// shownFile lets a sourceURL comment rename the file.
func (s *site) shownFile() string {
	if s.program == nil {
		return ""
	}
	return cmp.Or(s.sourceURL(), s.file())
}

func (s *site) text() string {
	if s.program == nil {
		return ""
	}
	return s.Text
}

// enclosing gives the start of the site's function.
func (s *site) enclosing() parse.Position {
	if s.program == nil {
		return parse.Position{}
	} else if i := s.enclosingFunction(); i >= 0 {
		return s.position(s.start(s.path()[i]))
	}
	return s.position(0)
}

func isIdentifier(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return r != '_' && r != '$' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}
