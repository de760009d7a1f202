package builtins

import (
	"io"
	"os"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"github.com/nodediff/nodediff/impl/internal/builtins/text"
	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

// systemBindings are those that reach the operating system.
func systemBindings() realm.Table {
	return realm.Table{
		"constants": constantsBinding,
		"fs":        fsBinding,
		"os":        osBinding,
		"spawn":     spawnBinding,
		"tty":       ttyBinding,
	}
}

// ttyBinding knows only the standard streams, so that asking about them opens nothing.
func ttyBinding(r *realm.Realm) realm.Exports {
	terminal := func(fd int) (int, bool) {
		file, ok := map[int]any{0: r.Host.Stdin, 1: r.Host.Stdout, 2: r.Host.Stderr}[fd].(*os.File)
		if !ok {
			return 0, false
		}
		return int(file.Fd()), term.IsTerminal(int(file.Fd()))
	}
	var cooked *term.State
	setRawMode := func(raw bool) (err error) {
		fd, ok := terminal(0)
		if ok && raw && cooked == nil {
			cooked, err = makeRaw(fd)
		} else if ok && !raw && cooked != nil {
			cooked, err = nil, term.Restore(fd, cooked)
		}
		return shortError(err, "setRawMode")
	}
	r.Loop.OnClose(func() { _ = setRawMode(false) })
	return realm.Exports{
		"isatty": func(fd int) bool {
			_, ok := terminal(fd)
			return ok
		},
		"size": func(fd int) (columns, rows int, err error) {
			fd, _ = terminal(fd)
			columns, rows, err = term.GetSize(fd)
			return columns, rows, shortError(err, "getWindowSize")
		},
		"setRawMode": setRawMode,
		"stdin":      func() realm.Exports { return newChannel(r, io.NopCloser(r.Host.Stdin)).exports() },
	}
}

// makeRaw leaves output processing on, as libuv does, so that "\n" still starts a new line.
func makeRaw(fd int) (*term.State, error) {
	cooked, err := term.MakeRaw(fd)
	if err != nil {
		return nil, err
	}
	settings, err := unix.IoctlGetTermios(fd, getTermios)
	if err != nil {
		return cooked, err
	}
	settings.Oflag |= unix.OPOST
	return cooked, unix.IoctlSetTermios(fd, setTermios, settings)
}

// systemError is nodeerr.System, but keeps nil.
func systemError(err error, call string, paths ...string) error {
	if err == nil {
		return nil
	}
	for i, path := range paths {
		paths[i] = text.UTF8([]byte(unescapeName(path)))
	}
	return nodeerr.System(err, call, paths...)
}

// shortError is nodeerr.Syscall, but keeps nil.
func shortError(err error, call string) error {
	if err == nil {
		return nil
	}
	return nodeerr.Syscall(err, call)
}

// payload gives the bytes of a string, in UTF-8, or of a Uint8Array, not copied.
func payload(data goja.Value) []byte {
	if _, isObject := data.(*goja.Object); isObject {
		view, _ := data.Export().([]byte)
		return view
	}
	return []byte(data.String())
}
