package host

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// Confined returns the machine's file system as a runtime inside another program may see it. No file of a process
// can be opened, by whatever path: those hold its environment, its memory and its descriptors. Waiting for a pipe or
// a device ends when done is closed. It is a WritableFS only if writable is set.
func Confined(writable bool, done <-chan struct{}) FS {
	if writable {
		return confinedWritable{disk{}, confined{disk{}, true, done}}
	}
	return confined{disk{}, false, done}
}

type confined struct {
	FS
	writable bool
	done     <-chan struct{}
}

type confinedWritable struct {
	WritableFS
	opener confined
}

func (c confinedWritable) ReadFile(name string) ([]byte, error) { return c.opener.ReadFile(name) }

func (c confinedWritable) Open(name string, flags int, mode uint32) (fs.File, error) {
	return c.opener.Open(name, flags, mode)
}

func (c confined) Access(name string, mode uint32) error {
	if err := c.FS.Access(name, mode); err != nil || c.writable || mode&accessWrite == 0 {
		return err
	}
	return withErrno("access", name, syscall.EROFS)
}

func (c confined) ReadFile(name string) ([]byte, error) {
	_, waits, err := admit(name)
	if err != nil {
		return nil, err
	}
	if !waits {
		return c.FS.ReadFile(name)
	}
	file, err := c.Open(name, os.O_RDONLY, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(reader{file, c.done})
}

func (c confined) Open(name string, flags int, mode uint32) (fs.File, error) {
	resolved, waits, err := admit(name)
	switch {
	case err != nil:
		return nil, err
	case !c.writable && flags&changingFlags != 0 && resolved != os.DevNull:
		return nil, withErrno("open", name, syscall.EROFS)
	case waits:
		return until(c.done, func() (fs.File, error) { return c.FS.Open(name, flags, mode) })
	}
	return c.FS.Open(name, flags, mode)
}

// admit follows a path, and fails if it leads through a process. It tells whether opening what is there may wait.
func admit(name string) (resolved string, waits bool, err error) {
	resolved, err = resolveLinks(name, func(step string) (fs.FileInfo, error) {
		if ofProcess(step) {
			return nil, syscall.EACCES
		}
		info, err := os.Lstat(step)
		waits = err == nil && MayWait(info)
		return info, err
	}, os.Readlink)
	if errors.Is(err, syscall.ENOENT) {
		return "", false, nil // It may be about to be created.
	}
	return resolved, waits, withErrno("open", name, err)
}

// ofProcess reports whether a real path is a process's folder or the machine's memory, wherever procfs is mounted, or
// one of this process's descriptors.
func ofProcess(name string) bool {
	const procfs = 0x9fa0
	dir, base := path.Split(name)
	if strings.Trim(base, "0123456789") != "" && base != "kcore" {
		return false
	}
	var mount unix.Statfs_t
	return dir == "/dev/fd/" || unix.Statfs(dir, &mount) == nil && mount.Type == procfs
}
