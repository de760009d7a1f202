package peek

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

var (
	regexpSource   = find[goja.Value]("regexpObject", "source")
	regexpStandard = find[bool]("regexpObject", "standard")
)

// RegExp gives the place of a regular expression's text, or nil for any other value. It is plain while nothing has been
// redefined on it.
func RegExp(v goja.Value) (source *goja.String, plain bool) {
	object, ok := v.(*goja.Object)
	if !ok || object.ClassName() != "RegExp" {
		return nil, false
	}
	self := (*words)(pointer(objectSelf.in(pointer(object))))[1]
	return (*goja.String)(pointer(regexpSource.in(self))), regexpStandard.of(self)
}

// words is how Go lays out an interface: its type, and its data.
type words [2]pointer

// Identical reports, in constant time, whether two strings are one. Equal strings need not be.
func Identical(a, b goja.String) bool { return *(*words)(pointer(&a)) == *(*words)(pointer(&b)) }

// Getter gives the getter of an accessor that a built-in object has, or nil if it lacks the property.
func Getter(owner *goja.Object, name string) goja.Value {
	if _, values := unmade(owner, name); values[unistring.String(name)] != nil {
		return propertyGetter.of((*words)(pointer(new(values[unistring.String(name)])))[1])
	}
	return nil
}
