package errors

import (
	"strings"

	"github.com/dop251/goja"
)

// installRegExp makes source and toString write a slash as V8 does. goja writes escapedSlash.
func (e *Errors) installRegExp() {
	mend := func(name string, original native) goja.Value {
		return e.function(name, 0, func(call goja.FunctionCall) goja.Value {
			text := original(call)
			if strings.Contains(text.String(), escapedSlash) {
				return e.vm.ToValue(restoreSlashes(text.String()))
			}
			return text
		})
	}
	prototype := e.prototype("RegExp")
	describe := e.vm.Get("Object").(*goja.Object).Get("getOwnPropertyDescriptor")
	source := e.invoke(describe, goja.Undefined(), prototype, e.vm.ToValue("source")).(*goja.Object).Get("get")
	getter := mend("get source", source.Export().(native))
	_ = prototype.DefineAccessorProperty("source", getter, nil, goja.FLAG_TRUE, goja.FLAG_FALSE)
	define(prototype, "toString", mend("toString", e.method("RegExp", "toString")))
}

const escapedSlash = `\u002f`

// restoreSlashes leaves a slash bare inside a character class, and escapes it elsewhere.
func restoreSlashes(pattern string) string {
	var out strings.Builder
	for inClass := false; pattern != ""; {
		size, text := 1, pattern[:1]
		switch {
		case strings.HasPrefix(pattern, escapedSlash):
			if size, text = len(escapedSlash), `\/`; inClass {
				text = "/"
			}
		case text == `\` && len(pattern) > 1:
			size, text = 2, pattern[:2]
		case text == "[" || text == "]":
			inClass = text == "["
		}
		out.WriteString(text)
		pattern = pattern[size:]
	}
	return out.String()
}
