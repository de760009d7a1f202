package builtins

import (
	"errors"
	"io"
	"os"
	"syscall"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/builtins/text"
	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

// addTransfers adds the calls that may have to wait. If the last argument is true and they might, they give a promise.
func (f files) addTransfers(exports realm.Exports) {
	pathWaits := func(name string) bool {
		info, err := f.r.Host.FS.Stat(f.at(name))
		return err == nil && host.MayWait(info)
	}
	waits := func(fd int) bool { return !host.IsPrompt(f.open.Get(fd)) }
	exports["open"] = func(name string, flags int, mode uint32, aside bool) (any, error) {
		return f.perform(aside && pathWaits(name), lane{name, flags}, func() (any, error) {
			return f.openFile(name, flags, mode)
		})
	}
	exports["readText"] = func(name string, aside bool) (any, error) {
		return f.perform(aside && pathWaits(name), lane{name, os.O_RDONLY}, func() (any, error) { return f.readText(name) })
	}
	exports["readAll"] = func(fd int, aside bool) (any, error) {
		return f.perform(aside && waits(fd), lane{fd, os.O_RDONLY}, func() (any, error) { return f.readAll(fd) })
	}
	exports["read"] = func(fd int, into goja.Value, position int64, aside bool) (any, error) {
		data := payload(into)
		return f.perform(aside && waits(fd), lane{fd, os.O_RDONLY}, func() (any, error) { return f.read(fd, data, position) })
	}
	exports["write"] = func(fd int, from goja.Value, position int64, aside bool) (any, error) {
		// Standard output stays in step with process.stdout, which writes at once.
		data, aside := payload(from), aside && fd > syscall.Stderr && waits(fd)
		return f.perform(aside, lane{fd, os.O_WRONLY}, func() (any, error) { return f.write(fd, data, position) })
	}
}

// lane is one direction of a path or a descriptor.
type lane struct {
	file  any
	flags int
}

// perform gives the result of work. With aside it gives a promise, and work runs on a goroutine of its own once the
// earlier work of its lane is done.
func (f files) perform(aside bool, in lane, work func() (any, error)) (any, error) {
	if !aside {
		result, err := work()
		return f.value(result), err
	}
	promise, resolve, reject := f.r.VM.NewPromise()
	hold, earlier, done := f.r.Loop.Hold(), f.last[in], make(chan struct{})
	f.last[in] = done
	go func() {
		defer close(done)
		if earlier != nil {
			<-earlier
		}
		result, err := work()
		f.r.Loop.Post(func() {
			if hold.Close(); f.last[in] == done {
				delete(f.last, in)
			}
			if err != nil {
				f.r.Throw(reject(f.r.Error(err)))
			} else {
				f.r.Throw(resolve(f.value(result)))
			}
		})
	}()
	return promise, nil
}

func (f files) value(result any) any {
	if data, ok := result.([]byte); ok {
		return f.r.VM.NewArrayBuffer(data)
	}
	return result
}

func (f files) openFile(name string, flags int, mode uint32) (int, error) {
	file, err := f.r.Host.FS.Open(f.at(name), flags, mode)
	if err == nil && f.r.Loop.Err() != nil {
		err = errors.Join(syscall.ECANCELED, file.Close()) // The realm ended while this waited.
	}
	if err != nil {
		return 0, systemError(err, "open", name)
	}
	return f.open.Add(file), nil
}

// readText is readFileSync(name, 'utf8') in one call, since loaders and tools live on it.
func (f files) readText(name string) (string, error) {
	data, err := f.r.Host.FS.ReadFile(f.at(name))
	if errors.Is(err, syscall.EISDIR) {
		return "", systemError(err, "read")
	}
	return text.UTF8(data), systemError(err, "open", name)
}

func (f files) readAll(fd int) (data []byte, err error) {
	err = withFile(f, fd, "read", func(file io.Reader) (err error) {
		data, err = io.ReadAll(f.r.Host.Reader(file, f.r.Loop.Done()))
		return err
	})
	return data, err
}

// read reads at position, or where the file stands if that is negative.
func (f files) read(fd int, into []byte, position int64) (n int, err error) {
	err = withFile(f, fd, "read", func(file io.Reader) (err error) {
		if position < 0 {
			n, err = f.r.Host.Reader(file, f.r.Loop.Done()).Read(into)
		} else if seekable, ok := file.(io.ReaderAt); ok {
			n, err = seekable.ReadAt(into, position)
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

// write writes all of data at position, or where the file stands if that is negative.
func (f files) write(fd int, data []byte, position int64) (n int, err error) {
	if position >= 0 {
		// Not WriteAt, which refuses a file that was opened for appending.
		err = withFile(f, fd, "write", func(file *os.File) (err error) {
			n, err = syscall.Pwrite(int(file.Fd()), data, position)
			return err
		})
		return n, err
	}
	err = withFile(f, fd, "write", func(file io.Writer) (err error) {
		n, err = f.r.Host.Writer(file, f.r.Loop.Done()).Write(data)
		return err
	})
	return n, err
}
