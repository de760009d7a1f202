// Package intl does what ICU does for Node: it gives Date its local time, and the toLocale methods their meaning. goja
// knows only the zone of the Go process, and ignores locales.
package intl

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/text/cases"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// Install mends a realm's built-ins, before any script has run.
func Install(r *realm.Realm) {
	global := r.VM.GlobalObject()
	v8.With(global, "Date", func(class *goja.Object) { installDate(r, class) })
	for class, methods := range map[string]string{
		"Array": "toLocaleString", "BigInt": "toLocaleString", "Number": "toLocaleString", "Uint8Array": "toLocaleString",
		"Date":   "toLocaleString toLocaleDateString toLocaleTimeString",
		"String": "localeCompare toLocaleLowerCase toLocaleUpperCase",
	} {
		for method := range strings.FieldsSeq(methods) {
			v8.MendAt(global, class+".prototype."+method, func(call goja.FunctionCall, original v8.Native) goja.Value {
				if method == "localeCompare" && len(call.Arguments) < 2 {
					return original(call) // It is right, and sorts are made of it.
				}
				return r.Enter(realm.InLocale, class, method, call.This, call.Argument(0), call.Argument(1), call.Argument(2))
			})
		}
	}
}

// Binding serves internal/intl/locale.js.
func Binding(r *realm.Realm) realm.Exports {
	local := localZone{host: r.Host}
	return realm.Exports{
		"collator": collator,
		"changeCase": func(text, tag string, upper bool) string {
			if upper {
				return cases.Upper(language.Make(tag)).String(text)
			}
			return cases.Lower(language.Make(tag)).String(text)
		},
		// zoneAt gives a zone's offset in milliseconds, its abbreviation and its name, or nothing if it is unknown.
		"zoneAt": func(moment int64, name string) []any {
			zone, err := local.get(), error(nil)
			if name != "" {
				if zone, err = time.LoadLocation(name); err != nil || name == "Local" {
					return nil
				}
			}
			t := time.UnixMilli(moment).In(zone)
			return []any{1000 * offset(t), t.Format("MST"), zoneName(t)}
		},
	}
}

// collator compares in the order of the root locale. The options of package collate are wrong for the sensitivity
// "case" and for numbers with a zero, so those are done on the text.
func collator(sensitivity string, numeric bool) func(a, b string) int {
	options := map[string][]collate.Option{"base": {collate.Loose}, "accent": {collate.IgnoreCase}}[sensitivity]
	c, marks, numbers := collate.New(language.Und, options...), regexp.MustCompile(`\p{Mn}`), regexp.MustCompile(`\d+`)
	prepare := func(text string) string {
		if text = norm.NFD.String(text); sensitivity == "case" {
			text = marks.ReplaceAllString(text, "")
		}
		if !numeric {
			return text
		}
		return numbers.ReplaceAllStringFunc(text, func(digits string) string {
			digits = strings.TrimLeft(digits, "0")
			return fmt.Sprintf("%09d%s", len(digits), digits)
		})
	}
	return func(a, b string) int { return c.CompareString(prepare(a), prepare(b)) }
}
