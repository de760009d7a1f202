package child

import (
	"errors"
	"io"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// Pipe is one end of a socket pair. Closing it wakes any goroutine that is blocked on it.
type Pipe struct{ *os.File }

// socketPair returns the parent's and the child's end. libuv's pipes are sockets too, so they carry both ways.
func socketPair() (*Pipe, *os.File, error) {
	// macOS cannot open them close-on-exec, so no fork may come in between.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	fds, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return nil, nil, err
	}
	syscall.CloseOnExec(fds[0])
	syscall.CloseOnExec(fds[1])
	pipe, err := polled(fds[0])
	if err != nil {
		return nil, nil, errors.Join(err, syscall.Close(fds[1]))
	}
	return pipe, os.NewFile(uintptr(fds[1]), "pipe"), nil
}

// Adopt makes a Pipe of a socket that the process inherited. The caller still closes file.
func Adopt(file *os.File) (*Pipe, error) {
	fd, err := unix.FcntlInt(file.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	return polled(fd)
}

// polled takes over fd. Package os polls a descriptor only if it is non-blocking from the start.
func polled(fd int) (*Pipe, error) {
	if err := syscall.SetNonblock(fd, true); err != nil {
		return nil, errors.Join(err, syscall.Close(fd))
	}
	return &Pipe{os.NewFile(uintptr(fd), "pipe")}, nil
}

// Read takes a reset as the end: it only says that the other side left without reading all that it was sent.
func (p *Pipe) Read(data []byte) (int, error) {
	n, err := p.File.Read(data)
	if errors.Is(err, syscall.ECONNRESET) {
		err = io.EOF
	}
	return n, err
}

// TryWrite writes as much as fits without waiting. An error is left for the next Write to find.
func (p *Pipe) TryWrite(data []byte) (written int) {
	p.control(func(fd int) { written, _ = syscall.Write(fd, data) })
	return max(written, 0)
}

// CloseWrite lets the other side read to the end. It does nothing if that side has gone.
func (p *Pipe) CloseWrite() {
	p.control(func(fd int) { _ = syscall.Shutdown(fd, syscall.SHUT_WR) })
}

// Blocking returns the file in the mode that a program expects of its standard streams.
// From then on Close no longer wakes a blocked goroutine.
func (p *Pipe) Blocking() *os.File {
	p.control(func(fd int) { _ = syscall.SetNonblock(fd, false) })
	return p.File
}

// control calls fn with the descriptor, unless the pipe is closed.
func (p *Pipe) control(fn func(fd int)) {
	if conn, err := p.SyscallConn(); err == nil {
		_ = conn.Control(func(fd uintptr) { fn(int(fd)) })
	}
}
