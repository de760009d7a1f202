package host

import (
	"io"
	"os"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// firstDescriptor is about where Node's own numbering starts, above any that a parent is likely to pass.
const firstDescriptor = 17

// fileTable gives numbers to the files that the threads of one program have open. The numbers are its own, so a script
// cannot name a file that the embedding program or another runtime opened.
type fileTable struct {
	mu     sync.Mutex
	open   map[int]any
	owners map[int]*Descriptors // whose end closes each file
}

// Descriptors is one realm's access to its program's open files.
type Descriptors struct {
	host *Host
	*fileTable
}

// NewDescriptors starts with the standard streams.
func NewDescriptors(h *Host) *Descriptors {
	h.files.mu.Lock()
	defer h.files.mu.Unlock()
	if h.files.open == nil {
		h.files.open, h.files.owners = map[int]any{0: h.Stdin, 1: h.Stdout, 2: h.Stderr}, map[int]*Descriptors{}
	}
	return &Descriptors{h, h.files}
}

// Add takes over file, and returns the lowest free number.
func (d *Descriptors) Add(file io.Closer) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	fd := firstDescriptor
	for d.open[fd] != nil {
		fd++
	}
	if d.open[fd] = file; !d.host.KeepsFiles {
		d.owners[fd] = d
	}
	return fd
}

// Own says whether CloseAll is to close fd.
func (d *Descriptors) Own(fd int, owned bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if delete(d.owners, fd); owned {
		d.owners[fd] = d
	}
}

// Get returns the file, reader or writer behind fd, or nil.
func (d *Descriptors) Get(fd int) any {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.get(fd)
}

func (d *Descriptors) get(fd int) any {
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
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.get(fd) == nil {
		return syscall.EBADF
	}
	return d.free(fd)
}

func (t *fileTable) free(fd int) error {
	file := t.open[fd]
	t.open[fd] = nil
	delete(t.owners, fd)
	if closer, ok := file.(io.Closer); ok && fd > syscall.Stderr {
		return closer.Close()
	}
	return nil
}

// CloseAll closes what this realm opened and left open.
func (d *Descriptors) CloseAll() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for fd, owner := range d.owners {
		if owner == d {
			_ = d.free(fd) // nobody is left to tell
		}
	}
}

// CloseFiles closes whatever any thread of the program left open.
func (h *Host) CloseFiles() {
	h.files.mu.Lock()
	defer h.files.mu.Unlock()
	for fd := range h.files.open {
		_ = h.files.free(fd) // nobody is left to tell
	}
}
