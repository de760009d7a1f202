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
	write := func(call goja.FunctionCall) error {
		out := r.Host.Stdout
		if call.Argument(0).ToInteger() == 2 {
			out = r.Host.Stderr
		}
		data, isBytes := call.Argument(1).Export().([]byte)
		if !isBytes {
			data = []byte(call.Argument(1).String())
		}
		_, err := r.Host.Writer(out, r.Loop.Done()).Write(data)
		return err
	}
	return realm.Exports{
		"created":     func(fd int) bool { return slices.Contains(created, fd) },
		"markCreated": func(fd int) { created = append(created, fd) },
		"write": func(call goja.FunctionCall) goja.Value {
			if err := write(call); err != nil {
				r.Throw(nodeerr.Syscall(err, "write"))
			}
			return goja.Undefined()
		},
		// tryWrite leaves a descriptor that fails to its stream, which reports errors as Node does.
		"tryWrite": func(call goja.FunctionCall) goja.Value {
			err := write(call)
			if err != nil {
				created = append(created, int(call.Argument(0).ToInteger()))
			}
			return r.VM.ToValue(err == nil)
		},
	}
}
