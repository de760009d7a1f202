package errors

import (
	"crypto/sha256"
	"encoding/hex"
	"unicode/utf16"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// CallSites gives an array of at most limit call sites for the current stack, as prepareStackTrace receives them.
func (e *Errors) CallSites(limit int) goja.Value {
	return e.siteArray(e.sites(e.capture(limit, nil)))
}

func (e *Errors) siteArray(sites []*site) goja.Value {
	if e.sitePrototype == nil {
		e.sitePrototype = e.newSitePrototype()
	}
	list := make([]any, len(sites))
	for i, s := range sites {
		obj := e.vm.CreateObject(e.sitePrototype)
		peek.SetNote(obj, s)
		list[i] = obj
	}
	return e.vm.NewArray(list...)
}

func (e *Errors) newSitePrototype() *goja.Object {
	prototype := e.vm.NewObject()
	class := e.function("CallSite", 0, func(goja.ConstructorCall) *goja.Object {
		panic(e.New("Error", "Not supported"))
	})
	_ = class.Set("prototype", prototype)
	define(prototype, "constructor", class)
	for _, m := range siteMethods() {
		define(prototype, m.name, e.function(m.name, 0, func(call goja.FunctionCall) goja.Value {
			s := peek.Note[*site](call.This)
			if s == nil {
				panic(e.New("TypeError", "CallSite method "+m.name+" expects CallSite as receiver"))
			}
			return peek.ToValue(e.vm, m.get(s))
		}))
	}
	return prototype
}

type siteMethod struct {
	name string
	get  func(*site) any
}

// siteMethods lists V8's methods in V8's order.
func siteMethods() []siteMethod {
	ifExposed := func(s *site, v goja.Value) any {
		if !s.exposed || v == nil {
			return goja.Undefined()
		}
		return v
	}
	fileName := func(s *site) any {
		if s.evalOrigin != "" {
			return goja.Undefined()
		}
		return orNull(s.file())
	}
	return []siteMethod{
		{"getColumnNumber", func(s *site) any { return orNull(s.at.Column) }},
		{"getEnclosingColumnNumber", func(s *site) any { return orNull(s.enclosing().Column) }},
		{"getEnclosingLineNumber", func(s *site) any { return orNull(s.enclosing().Line) }},
		{"getEvalOrigin", func(s *site) any {
			if s.evalOrigin == "" {
				return goja.Undefined()
			}
			return s.evalOrigin
		}},
		{"getFileName", fileName},
		{"getFunction", func(s *site) any { return ifExposed(s, s.Function) }},
		{"getFunctionName", func(s *site) any { return orNull(s.function) }},
		{"getLineNumber", func(s *site) any { return orNull(s.at.Line) }},
		{"getMethodName", func(s *site) any { return orNull(s.method) }},
		{"getPosition", func(s *site) any { return len(utf16.Encode([]rune(s.text()[:s.at.Offset]))) }},
		{"getPromiseIndex", func(s *site) any {
			if s.Combinator == "" {
				return nil
			}
			return s.Index
		}},
		{"getScriptNameOrSourceURL", func(s *site) any { return orNull(s.shownFile()) }},
		{"getScriptHash", func(s *site) any {
			sum := sha256.Sum256([]byte(s.text()))
			return hex.EncodeToString(sum[:])
		}},
		{"getThis", func(s *site) any { return ifExposed(s, s.This) }},
		{"getTypeName", func(s *site) any { return orNull(s.receiver) }},
		{"isAsync", func(s *site) any { return s.Async }},
		{"isConstructor", func(s *site) any { return s.Constructs }},
		{"isEval", func(s *site) any { return s.evalOrigin != "" }},
		{"isNative", func(*site) any { return false }},
		{"isPromiseAll", func(s *site) any { return s.Combinator == "all" }},
		{"isToplevel", func(s *site) any { return s.receiver == "" && !s.Constructs }},
		{"toString", func(s *site) any { return s.String() }},
	}
}

func orNull[T comparable](v T) any {
	var zero T
	if v == zero {
		return nil
	}
	return v
}
