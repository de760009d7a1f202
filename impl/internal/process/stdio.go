package process

import (
	"slices"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

// stdioBinding writes to the host's streams directly, so that console.log needs no stream objects.
func stdioBinding(r *realm.Realm) realm.Exports {
	var created []int
	return realm.Exports{
		"created":     func(fd int) bool { return slices.Contains(created, fd) },
		"markCreated": func(fd int) { created = append(created, fd) },
		"write": func(call goja.FunctionCall) goja.Value {
			out := r.Host.Stdout
			if call.Argument(0).ToInteger() == 2 {
				out = r.Host.Stderr
			}
			data, isBytes := call.Argument(1).Export().([]byte)
			if !isBytes {
				data = []byte(call.Argument(1).String())
			}
			if _, err := r.Host.Writer(out, r.Loop.Done()).Write(data); err != nil {
				r.Throw(nodeerr.Syscall(err, "write"))
			}
			return goja.Undefined()
		},
	}
}
