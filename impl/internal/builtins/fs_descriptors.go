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
	exports["open"] = func(name string, flags int, mode uint32) (int, error) {
		file, err := f.r.Host.FS.Open(f.at(name), flags, mode)
		if err != nil {
			return 0, systemError(err, "open", name)
		}
		return f.open.Add(file), nil
	}
	exports["close"] = func(fd int) error { return systemError(f.open.Close(fd), "close") }
	exports["own"] = f.open.Own
	exports["read"], exports["readAll"], exports["write"], exports["fstat"] = f.read, f.readAll, f.write, f.fstat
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

// read reads at position, or where the file stands if that is negative.
func (f files) read(fd int, into goja.Value, position int64) (n int, err error) {
	err = withFile(f, fd, "read", func(file io.Reader) (err error) {
		if position < 0 {
			n, err = f.r.Host.Reader(file, f.r.Loop.Done()).Read(payload(into))
		} else if seekable, ok := file.(io.ReaderAt); ok {
			n, err = seekable.ReadAt(payload(into), position)
		} else {
			return syscall.ESPIPE
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		return err
	})
	return n, err
}

func (f files) readAll(fd int) (goja.ArrayBuffer, error) {
	var data []byte
	err := withFile(f, fd, "read", func(file io.Reader) (err error) {
		data, err = io.ReadAll(f.r.Host.Reader(file, f.r.Loop.Done()))
		return err
	})
	return f.r.VM.NewArrayBuffer(data), err
}

// write writes all of data at position, or where the file stands if that is negative.
func (f files) write(fd int, data goja.Value, position int64) (n int, err error) {
	if position >= 0 {
		// Not WriteAt, which refuses a file that was opened for appending.
		err = withFile(f, fd, "write", func(file *os.File) (err error) {
			n, err = syscall.Pwrite(int(file.Fd()), payload(data), position)
			return err
		})
		return n, err
	}
	err = withFile(f, fd, "write", func(file io.Writer) (err error) {
		n, err = f.r.Host.Writer(file, f.r.Loop.Done()).Write(payload(data))
		return err
	})
	return n, err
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
