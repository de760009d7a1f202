package peek

import (
	"maps"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// goja makes the properties of the global object and of its largest built-ins when they are first asked for, from a
// template that all runtimes share. An object gets a copy of that to put off our changes too.
var (
	objectTemplate = find[pointer]("templatedObject", "tmpl")
	isTemplated    = byType(func(name string) bool { return strings.HasPrefix(name, "templated") })
	ownTemplate    = pointer(new(int))
)

// template is laid out as goja's objectTemplate, which canary checks.
type template struct {
	_         []unistring.String
	makers    map[unistring.String]func(*goja.Runtime) goja.Value
	_         map[*goja.Symbol]func(*goja.Runtime) goja.Value
	_         []*goja.Symbol
	prototype pointer // goja's function, or ownTemplate once that is no longer needed
}

// unmade gives the place of an object's template, if the property is in it and has yet to be made.
func unmade(owner *goja.Object, name string) (t **template, values map[unistring.String]goja.Value) {
	_, self := inside(owner)
	values = objectValues.of(self)
	if _, made := values[unistring.String(name)]; !made && isTemplated(objectSelf.of(pointer(owner))) {
		if t = (**template)(pointer(objectTemplate.in(self))); (*t).makers[unistring.String(name)] != nil {
			return t, values
		}
	}
	return nil, values
}

func makersOf(owner *goja.Object) map[unistring.String]func(*goja.Runtime) goja.Value {
	_, self := inside(owner)
	t := (**template)(pointer(objectTemplate.in(self)))
	if (*t).prototype != ownTemplate {
		owner.Prototype()
		*t = new(**t)
		(*t).makers, (*t).prototype = maps.Clone((*t).makers), ownTemplate
	}
	return (*t).makers
}

// OnFirstUse calls fn as soon as goja has made a property of a built-in object, which may be now. No script has seen
// the property then, but scripts may have changed any other.
func OnFirstUse(owner *goja.Object, name string, fn func()) {
	t, values := unmade(owner, name)
	if t == nil {
		fn()
		return
	}
	key, before := unistring.String(name), (*t).makers[unistring.String(name)]
	makersOf(owner)[key] = func(r *goja.Runtime) goja.Value {
		values[key] = makeUndisturbed(r, before)
		fn()
		return values[key]
	}
}

// makeUndisturbed hides what scripts have added to Object.prototype while goja makes a built-in. goja assigns some
// accessors, such as the source of regular expressions, and an inherited property would intercept that.
func makeUndisturbed(r *goja.Runtime, maker func(*goja.Runtime) goja.Value) goja.Value {
	_, root := inside(globalObjects.of(pointer(runtimeGlobal.in(pointer(r)))))
	values, original := objectValues.of(root), (*template)(objectTemplate.of(root)).makers
	for key, value := range values {
		if original[key] == nil {
			delete(values, key)
			defer func() { values[key] = value }()
		}
	}
	return maker(r)
}

// WrapEach is WrapCall for each method of a built-in prototype that goja has yet to make.
func WrapEach(prototype *goja.Object, wrap func(original Native) Native) {
	makers := makersOf(prototype)
	for name, before := range makers {
		makers[name] = func(r *goja.Runtime) goja.Value {
			property := before(r)
			if method := propertyValue.of((*words)(pointer(&property))[1]); name != "constructor" && Kind(method) == "Native" {
				WrapCall(method, wrap)
			}
			return property
		}
	}
}

// Use has goja make a property of a built-in object, unless it has. It calls no getter.
func Use(owner *goja.Object, name string) {
	if t, values := unmade(owner, name); t != nil {
		values[unistring.String(name)] = (*t).makers[unistring.String(name)](objectRuntime.of(pointer(owner)))
	}
}

// Supply gives the global object a property like those of its classes, whose value is made on first use.
func Supply(global *goja.Object, name string, value func() goja.Value) {
	_ = global.DefineDataProperty(name, goja.Undefined(), goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE) // It is new.
	_, values := unmade(global, name)
	property := values[unistring.String(name)]
	delete(values, unistring.String(name))
	makersOf(global)[unistring.String(name)] = func(*goja.Runtime) goja.Value {
		*propertyValue.in((*words)(pointer(&property))[1]) = value()
		return property
	}
}

// Withdraw deletes a property of a built-in object without making it first.
func Withdraw(owner *goja.Object, name string) {
	if t, values := unmade(owner, name); t != nil {
		values[unistring.String(name)] = goja.Undefined()
	}
	_ = owner.Delete(name) // All of them are configurable.
}
