package builtins

import (
	"io"
	"os"

	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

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
