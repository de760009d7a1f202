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
	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// The source names that goja and package engine give to code that is not a script's.
const (
	nativeSource = "<native>"
	evalSource   = "<eval>"
	engineSource = "node:internal/engine"
)

// site is one frame as V8 shows it.
type site struct {
	place
	file       string // empty for native and evaluated code
	at         parse.Position
	evalOrigin string
	function   string
	receiver   string // the type of this; empty for a plain call
	method     string // the key under which the receiver holds the function
	accessor   string // the key, if the function is a getter or setter
	opening    int    // the offset of the function

	constructor, async bool
	// resumed says that the function has passed an await, so that the next frame awaits it and is not its caller.
	resumed bool
}

// String gives the frame's line of a stack trace, without "at".
func (s *site) String() string {
	name := s.function
	switch {
	case s.constructor:
		name = "new " + cmp.Or(name, "<anonymous>")
	case s.receiver != "" && name == "":
		name = s.receiver + "." + cmp.Or(s.method, "<anonymous>")
	case s.receiver != "":
		if s.method != "" && s.method != name && !strings.HasSuffix(name, "."+s.method) {
			name += " [as " + s.method + "]"
		}
		if identifier(s.function) == s.function && s.function != s.receiver {
			name = s.receiver + "." + name
		}
	}
	text := s.location()
	if name != "" {
		text = name + " (" + text + ")"
	}
	if s.async {
		return "async " + text
	}
	return text
}

func (s *site) location() string {
	text := cmp.Or(s.shownFile(), "<anonymous>")
	if s.evalOrigin != "" {
		text = s.evalOrigin + ", " + text
	}
	if s.at.Column == 0 {
		return text
	}
	return fmt.Sprintf("%s:%d:%d", text, s.at.Line, s.at.Column)
}

// shownFile lets a sourceURL comment rename the file.
func (s *site) shownFile() string {
	if s.program == nil {
		return s.file
	}
	return cmp.Or(s.sourceURL(), s.file)
}

func (s *site) text() string {
	if s.program == nil {
		return ""
	}
	return s.Text
}

func (s *site) enclosing() parse.Position {
	if s.program == nil {
		return parse.Position{}
	}
	return s.position(s.opening)
}

func functionName(f *goja.StackFrame) string {
	if name := f.FuncName(); name != "<anonymous>" {
		return name
	}
	return ""
}

// identifier gives the name that text starts with.
func identifier(text string) string {
	return strings.TrimSuffix(text, strings.TrimLeftFunc(text, func(r rune) bool {
		return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r)
	}))
}

// sites describes the first frames that V8 would show. See trace for culprit.
func (e *Errors) sites(frames []goja.StackFrame, limit, culprit int) []*site {
	var sites []*site
	resumed := false
	for i := 0; i < len(frames) && len(sites) < limit; i++ {
		s := e.site(frames[i:])
		if s == nil {
			continue
		}
		if s.program != nil {
			offset := s.reported()
			if await, ok := nearest[*ast.AwaitExpression](s.path()); ok && resumed {
				s.async, s.resumed, offset = true, true, s.start(await)
			}
			if culprit >= 0 {
				offset, culprit = culprit, -1
			}
			s.at, resumed = s.position(offset), s.resumed
		}
		// goja has no frame for the Promise constructor, in which an executor runs.
		if callee, constructs := s.callee(); constructs && i > 0 && spell(callee) == "Promise" {
			sites = append(sites, &site{function: "Promise", constructor: true})
		}
		sites = append(sites, s)
	}
	return sites[:min(limit, len(sites))]
}

// site describes the first of frames, or gives nil if that is plumbing.
func (e *Errors) site(frames []goja.StackFrame) *site {
	f := &frames[0]
	s := &site{place: e.locate(f), file: f.SrcName(), function: functionName(f)}
	var caller place
	if len(frames) > 1 {
		caller = e.locate(&frames[1])
	}
	switch s.file {
	case engineSource, "node:internal/errors", "node:internal/validators", "node:internal/bootstrap/lazy",
		"node:internal/tasks", "node:internal/vm/context":
		return nil // Helpers would only use up the limit, and Node hides its own too.
	case nativeSource:
		return e.nativeSite(s.function, caller)
	case evalSource:
		s.file, s.function, s.evalOrigin = "", cmp.Or(s.function, "eval"), e.evalOrigin(frames)
	}
	if s.program == nil {
		s.at = parse.Position{Line: f.Position().Line, Column: f.Position().Column}
		return s
	}
	if s.Kind == lower.KindScript && s.function == "" && !slices.ContainsFunc(s.path(), isFunctionNode) {
		return s // A script's top level has no receiver, even where a vm context runs it as a function.
	}
	class := s.nameFunction()
	callee, constructs := caller.callee()
	object, name := member(callee)
	if len(frames) > 2 && frames[1].SrcName() == nativeSource {
		caller = e.locate(&frames[2])
		object, name = caller.appliedTo()
	}
	switch {
	case constructs:
		// Neither the initialisers of a class's fields nor a promise's executor is the constructor.
		s.constructor = !strings.HasPrefix(s.function, "<") && name != "Promise"
	case object != nil && !s.resumed:
		s.receiver, s.method = cmp.Or(caller.className(object), class, "Object"), name
	case s.accessor != "":
		if s.receiver = cmp.Or(class, "Object"); e.release.Has(release.AccessorFramesRepeatKey) {
			s.method = s.accessor
		}
	case class != "" && !s.constructor:
		s.receiver = class
	case s.Kind == lower.KindFunction && s.opening == 0 && s.function == "" && callee == nil:
		s.receiver = "Object"
	}
	return s
}

// appliedTo gives the receiver and the name of the method that the place calls through call or apply.
func (p place) appliedTo() (receiver ast.Expression, method string) {
	call := p.call()
	if call == nil {
		return nil, ""
	}
	args := call.ArgumentList
	function, name := member(call.Callee)
	if text := spell(call.Callee); (text == "ReflectApply" || text == "Reflect.apply") && len(args) > 0 {
		function, args = args[0], args[1:]
	} else if name != "call" && name != "apply" {
		return nil, ""
	}
	if len(args) == 0 {
		return nil, ""
	}
	// Built-ins pass on receivers of any type, so only a class's own this and a module's exports are named there.
	text := spell(args[0])
	unknown := strings.HasPrefix(p.Name, "node:") && p.className(args[0]) == "" && !strings.HasSuffix(text, "exports")
	if unknown || text == "undefined" || text == "null" {
		return nil, ""
	}
	if owner, name := member(function); owner != nil {
		method = name
	}
	return args[0], method
}

// nameFunction fills in what the tree says of the site's function. For a method it returns the name of the class.
func (s *site) nameFunction() (class string) {
	path := s.path()
	i := slices.IndexFunc(path, isFunctionNode)
	if i < 0 {
		return ""
	}
	s.opening = s.start(path[i])
	if source := s.Text[s.opening:max(s.opening, s.offset)]; isAsync(path[i]) {
		// The await of the current statement is still to come.
		s.resumed = strings.Contains(source[:max(0, strings.LastIndexAny(source, ";\n"))], "await ")
	}
	switch parent := path[i+1].(type) {
	case *ast.AssignExpression:
		if s.function == "" {
			s.function = strings.TrimPrefix(strings.Replace(spell(parent.Left), ".prototype.", ".", 1), "this.")
		}
	case *ast.MethodDefinition:
		key, _ := parent.Key.(*ast.StringLiteral)
		s.constructor = key != nil && key.Value == "constructor" && !parent.Static
		if owner := path[i+2].(*ast.ClassLiteral); owner.Name != nil {
			class = owner.Name.Name.String()
		} else if binding, ok := path[i+3].(*ast.Binding); ok {
			class = spell(binding.Target)
		}
		if s.nameAccessor(parent.Kind); s.constructor {
			s.function = class
		}
	case *ast.PropertyKeyed:
		s.nameAccessor(parent.Kind)
	}
	return class
}

func (s *site) nameAccessor(kind ast.PropertyKind) {
	if kind == ast.PropertyKindGet || kind == ast.PropertyKindSet {
		s.accessor, s.function = s.function, string(kind)+" "+s.function
	}
}

func isAsync(fn ast.Node) bool {
	if arrow, ok := fn.(*ast.ArrowFunctionLiteral); ok {
		return arrow.Async
	}
	return fn.(*ast.FunctionLiteral).Async
}

// className infers the class of an expression's value, or gives "".
func (p place) className(expr ast.Expression) string {
	if _, ok := expr.(*ast.ThisExpression); ok {
		for _, node := range p.path() {
			if class, ok := node.(*ast.ClassLiteral); ok && class.Name != nil {
				return class.Name.Name.String()
			}
		}
	}
	if rest, ok := strings.CutPrefix(p.origin(expr), "new "); ok {
		return identifier(rest)
	}
	return ""
}

// nativeSite describes a frame of one of the language's own functions, if a script called it by name.
func (e *Errors) nativeSite(function string, caller place) *site {
	callee, _ := caller.callee()
	object, name := member(callee)
	if name != function || name == "call" || name == "apply" || strings.HasPrefix(caller.Name, "node:") {
		return nil
	}
	s := &site{function: function}
	if object == nil {
		return s
	}
	s.method = name
	if _, owner := member(object); owner != "" && unicode.IsUpper(rune(owner[0])) {
		s.receiver = owner
		if owner != "JSON" && owner != "Reflect" && !e.release.Has(release.StaticFramesNameClass) {
			s.receiver = "Function"
		}
		return s
	}
	s.receiver = cmp.Or(caller.className(object), builtinOwner(name))
	return s
}

// builtinOwner names the class of the built-in methods that most often stand in a stack.
func builtinOwner(method string) string {
	switch method {
	case "replace", "replaceAll", "repeat", "match", "matchAll", "padStart", "padEnd", "normalize":
		return "String"
	case "next", "throw", "return":
		return "Generator"
	case "toFixed", "toPrecision", "toString":
		return "Number"
	case "toISOString":
		return "Date"
	}
	return "Array"
}

// evalOrigin describes the script frame nearest to evaluated code, which is usually the one that evaluated it.
func (e *Errors) evalOrigin(frames []goja.StackFrame) string {
	for i := range frames {
		if p := e.locate(&frames[i]); p.program != nil && p.Name != engineSource {
			at := p.Position(p.reported())
			return fmt.Sprintf("eval at %s (%s:%d:%d)", frames[i].FuncName(), p.Name, at.Line, at.Column)
		}
	}
	return "eval at <anonymous>"
}
