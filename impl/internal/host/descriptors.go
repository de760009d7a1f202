package host

import (
	"io"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// firstDescriptor is about where Node's own numbering starts, above any that a parent is likely to pass.
const firstDescriptor = 17

// Descriptors gives numbers to the files that one realm has open. The numbers are its own, so a script cannot name
// a file that the embedding program or another runtime opened. It belongs to one goroutine.
type Descriptors struct {
	host *Host
	open map[int]any
}

// NewDescriptors starts with the standard streams.
func NewDescriptors(h *Host) *Descriptors {
	return &Descriptors{h, map[int]any{0: h.Stdin, 1: h.Stdout, 2: h.Stderr}}
}

// Add takes over file, and returns the lowest free number.
func (d *Descriptors) Add(file io.Closer) int {
	fd := firstDescriptor
	for d.open[fd] != nil {
		fd++
	}
	d.open[fd] = file
	return fd
}

// Get returns the file, reader or writer behind fd, or nil.
func (d *Descriptors) Get(fd int) any {
	if _, known := d.open[fd]; !known && d.host.OwnsProcess {
		// Whatever Go opens is closed on exec, so a descriptor that is not came from the parent.
		if flags, err := unix.FcntlInt(uintptr(fd), unix.F_GETFD, 0); err == nil && flags&unix.FD_CLOEXEC == 0 {
			syscall.CloseOnExec(fd)
			d.open[fd] = os.NewFile(uintptr(fd), "inherited")
		}
	}
	return d.open[fd]
}

// Close frees fd. A standard stream belongs to the Host, and is only forgotten.
func (d *Descriptors) Close(fd int) error {
	file := d.Get(fd)
	if file == nil {
		return syscall.EBADF
	}
	d.open[fd] = nil
	if closer, ok := file.(io.Closer); ok && fd > syscall.Stderr {
		return closer.Close()
	}
	return nil
}

// CloseAll closes whatever the script left open.
func (d *Descriptors) CloseAll() {
	for fd := range d.open {
		_ = d.Close(fd) // nobody is left to tell
	}
}
