package builtins

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

// withFile applies op to the file behind fd. One that is not a T, such as standard input for a write, is EBADF.
func withFile[T any](f files, fd int, call string, op func(T) error) error {
	file, ok := f.open.Get(fd).(T)
	if !ok {
		return systemError(syscall.EBADF, call)
	}
	return systemError(op(file), call)
}

// changeFile is withFile for an op that changes the file, however it was opened.
func (f files) changeFile(fd int, call string, op func(*os.File) error) error {
	if _, writable := f.r.Host.FS.(host.WritableFS); !writable && f.open.Get(fd) != nil {
		return systemError(syscall.EROFS, call)
	}
	return withFile(f, fd, call, op)
}

func (f files) addDescriptorCalls(exports realm.Exports) {
	exports["close"] = func(fd int) error { return systemError(f.open.Close(fd), "close") }
	exports["own"] = f.open.Own
	exports["fstat"], exports["opendir"], exports["readEntries"] = f.fstat, f.opendir, f.readEntries
	exports["fsync"] = func(fd int, call string) error { return withFile(f, fd, call, (*os.File).Sync) }
	exports["ftruncate"] = func(fd int, size int64) error {
		return f.changeFile(fd, "ftruncate", func(file *os.File) error { return file.Truncate(size) })
	}
	exports["fchmod"] = func(fd int, mode uint32) error {
		return f.changeFile(fd, "fchmod", func(file *os.File) error { return syscall.Fchmod(int(file.Fd()), mode) })
	}
	exports["fchown"] = func(fd, uid, gid int) error {
		return f.changeFile(fd, "fchown", func(file *os.File) error { return file.Chown(uid, gid) })
	}
	exports["futimes"] = func(fd int, accessed, modified float64) error {
		timeval := func(seconds float64) unix.Timeval { return unix.NsecToTimeval(fromSeconds(seconds).UnixNano()) }
		times := []unix.Timeval{timeval(accessed), timeval(modified)}
		return f.changeFile(fd, "futime", func(file *os.File) error { return unix.Futimes(int(file.Fd()), times) })
	}
	// share gives null for a stream of the embedding program's that is no file.
	exports["share"] = func(fd int) (any, error) {
		switch file := f.open.Get(fd).(type) {
		case nil:
			return nil, shortError(syscall.EBADF, "spawn")
		case *os.File:
			return sharedFile{file}, nil
		default:
			return goja.Null(), nil
		}
	}
}

// opendir adds a slash, with which every FS refuses what is no folder.
func (f files) opendir(name string) (int, error) {
	located := f.at(name)
	if located != "" {
		located += "/"
	}
	folder, err := f.r.Host.FS.Open(located, syscall.O_RDONLY, 0)
	if err != nil {
		return 0, systemError(err, "opendir", name)
	}
	return f.open.Add(folder), nil
}

// readEntries gives the next few names and types, and none at the end or once the folder has been removed.
func (f files) readEntries(fd, count int) (names []string, types []any, err error) {
	err = withFile(f, fd, "readdir", func(folder fs.ReadDirFile) error {
		entries, err := folder.ReadDir(count)
		if names, types = namesAndTypes(entries); errors.Is(err, io.EOF) || errors.Is(err, syscall.ENOENT) {
			return nil
		}
		return err
	})
	return names, types, err
}

// descriptorOf gives the system's number of a file, or -1. Unlike Fd, it does not make the file block.
func descriptorOf(file fs.File) int {
	number := -1
	if onDisk, ok := file.(syscall.Conn); ok {
		if raw, err := onDisk.SyscallConn(); err == nil {
			_ = raw.Control(func(fd uintptr) { number = int(fd) }) // It fails only for a closed file.
		}
	}
	return number
}

func (f files) fstat(fd int) (fields []any, err error) {
	err = withFile(f, fd, "fstat", func(file fs.File) error {
		info, err := file.Stat()
		if err == nil {
			fields = statFields(info, timesOf(descriptorOf(file), "", true))
		}
		return err
	})
	return fields, err
}
