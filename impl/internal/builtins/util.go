package builtins

import (
	"strings"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

func utilBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		// Some deprecations are reported only to those who can act on them.
		"calledFromPackage": func() bool {
			for _, frame := range r.VM.CaptureCallStack(0, nil) {
				if name := frame.SrcName(); name != "<native>" && !strings.HasPrefix(name, "node:") {
					return strings.Contains(name, "/node_modules/")
				}
			}
			return false
		},
		"systemErrors": func() (list []any) {
			for e := range nodeerr.Errnos() {
				list = append(list, []any{e.Number, []string{e.Code, e.Description}})
			}
			return list
		},
	}
}
