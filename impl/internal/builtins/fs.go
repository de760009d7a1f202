package builtins

import (
	"errors"
	"io"
	"io/fs"
	"math"
	"os"
	"slices"
	"syscall"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

// files holds the system calls of node:fs, all synchronous. Errors name paths as the script gave them.
type files struct {
	r    *realm.Realm
	open *host.Descriptors
	last map[lane]chan struct{} // see perform
}

func fsBinding(r *realm.Realm) realm.Exports {
	f := files{r, host.NewDescriptors(r.Host), map[lane]chan struct{}{}}
	r.Loop.OnClose(f.open.CloseAll)
	exports := realm.Exports{
		"access": func(name string, mode uint32) error {
			return systemError(r.Host.FS.Access(f.at(name), mode), "access", name)
		},
		"exists": func(name string) bool { return r.Host.FS.Access(f.at(name), 0) == nil },
		"readlink": func(name string) (string, error) {
			target, err := r.Host.FS.Readlink(f.at(name))
			return escapeName(target), systemError(err, "readlink", name)
		},
		"realpath": f.realpath,
		"readdir":  f.readdir,
		"stat":     f.stat,
		// Two turns of the loop, because in Node an immediate set at the same time nearly always comes first.
		"later": func(callback goja.Value) {
			call := r.Bind(callback)
			r.Loop.Post(func() { r.Loop.Post(func() { call() }) })
		},
	}
	exports["escapeName"] = func(name []byte) string { return escapeName(string(name)) }
	exports["nameBytes"] = func(name string) goja.ArrayBuffer { return r.VM.NewArrayBuffer([]byte(unescapeName(name))) }
	f.addChanges(exports)
	f.addDescriptorCalls(exports)
	f.addTransfers(exports)
	return exports
}

func (f files) at(name string) string { return f.r.Host.Locate(unescapeName(name)) }

// change applies op, unless the files are read-only.
func (f files) change(op func(host.WritableFS) error, call string, paths ...string) error {
	writable, ok := f.r.Host.FS.(host.WritableFS)
	if !ok {
		return systemError(syscall.EROFS, call, paths...)
	}
	return systemError(op(writable), call, paths...)
}

func (f files) addChanges(exports realm.Exports) {
	type w = host.WritableFS
	exports["mkdir"] = func(name string, mode uint32, call, shown string) error {
		return f.change(func(w w) error { return w.Mkdir(f.at(name), mode) }, call, shown)
	}
	exports["rmdir"] = func(name string) error {
		return f.change(func(w w) error { return w.Rmdir(f.at(name)) }, "rmdir", name)
	}
	exports["unlink"] = func(name string) error {
		return f.change(func(w w) error { return w.Unlink(f.at(name)) }, "unlink", name)
	}
	exports["rename"] = func(from, to string) error {
		return f.change(func(w w) error { return w.Rename(f.at(from), f.at(to)) }, "rename", from, to)
	}
	exports["link"] = func(existing, name string) error {
		return f.change(func(w w) error { return w.Link(f.at(existing), f.at(name)) }, "link", existing, name)
	}
	exports["symlink"] = func(target, name string) error {
		return f.change(func(w w) error { return w.Symlink(unescapeName(target), f.at(name)) }, "symlink", target, name)
	}
	exports["chmod"] = func(name string, mode uint32) error {
		return f.change(func(w w) error { return w.Chmod(f.at(name), mode) }, "chmod", name)
	}
	exports["chown"] = func(name string, uid, gid int, call string) error {
		return f.change(func(w w) error { return w.Chown(f.at(name), uid, gid, call == "chown") }, call, name)
	}
	exports["utimes"] = func(name string, accessed, modified float64, call string) error {
		return f.change(func(w w) error {
			return w.Utimes(f.at(name), fromSeconds(accessed), fromSeconds(modified), call == "utime")
		}, call, name)
	}
	exports["copyFile"] = func(from, to string, exclusive bool) error {
		return f.change(func(w w) error { return copyFile(w, f.at(from), f.at(to), exclusive) }, "copyfile", from, to)
	}
}

func fromSeconds(seconds float64) time.Time { return time.UnixMicro(int64(math.Round(seconds * 1e6))) }

func copyFile(tree host.WritableFS, from, to string, exclusive bool) error {
	source, err := tree.Open(from, syscall.O_RDONLY, 0)
	if err != nil {
		return err
	}
	defer source.Close()
	info, err := source.Stat()
	if err != nil {
		return err
	}
	if info.IsDir() {
		return syscall.EISDIR
	}
	flags, mode := syscall.O_WRONLY|syscall.O_CREAT|syscall.O_TRUNC, uint32(info.Mode().Perm())
	if exclusive {
		flags |= syscall.O_EXCL
	} else if existing, err := tree.Stat(to); err == nil && os.SameFile(info, existing) {
		return nil // truncating it would lose the contents
	}
	target, err := tree.Open(to, flags, mode)
	if err != nil {
		return err
	}
	if writer, ok := target.(io.Writer); ok {
		_, err = io.Copy(writer, source)
	} else {
		err = syscall.EROFS
	}
	return errors.Join(err, target.Close(), tree.Chmod(to, mode))
}

// realpath blames the first missing part of the path unless native is set, as fs.realpathSync does.
func (f files) realpath(name string, native bool) (string, error) {
	located := f.r.Host.Abs(unescapeName(name))
	if native {
		located = f.at(name)
	}
	resolved, err := host.Realpath(f.r.Host.FS, located)
	if failed, ok := errors.AsType[*fs.PathError](err); ok && !native {
		if errors.Is(err, syscall.ELOOP) {
			return "", systemError(err, "stat", failed.Path)
		}
		return "", systemError(err, "lstat", failed.Path)
	}
	return escapeName(resolved), systemError(err, "realpath", name)
}

// readdir gives the names, and for each the file type bits of its mode.
func (f files) readdir(name, call string) (names []string, types []any, err error) {
	entries, err := f.r.Host.FS.ReadDir(f.at(name))
	names, types = namesAndTypes(entries)
	return names, types, systemError(err, call, name)
}

func namesAndTypes(entries []fs.DirEntry) (names []string, types []any) {
	for _, entry := range entries {
		names, types = append(names, escapeName(entry.Name())), append(types, fileType(entry.Type()))
	}
	return names, types
}

// stat is stat or lstat, as call says. If optional is set, a missing file gives null.
func (f files) stat(name, call string, optional bool) (any, error) {
	stat := f.r.Host.FS.Stat
	if call == "lstat" {
		stat = f.r.Host.FS.Lstat
	}
	info, err := stat(f.at(name))
	if err == nil {
		return statFields(info, timesOf(unix.AT_FDCWD, f.at(name), call == "stat")), nil
	}
	if optional && (errors.Is(err, syscall.ENOENT) || errors.Is(err, syscall.ENOTDIR)) {
		return goja.Null(), nil
	}
	return nil, systemError(err, call, name)
}

// fileTimes gives the times of access, modification, change and birth of a file on disk.
type fileTimes func(*syscall.Stat_t) []syscall.Timespec

// statFields lists the fields of fs.Stats in order, with each time as seconds and nanoseconds.
func statFields(info fs.FileInfo, times fileTimes) []any {
	s, onDisk := info.Sys().(*syscall.Stat_t)
	if !onDisk {
		const blockSize, sectorSize = 4096, 512
		mode, size := fileType(info.Mode())|uint32(info.Mode().Perm()), info.Size()
		seconds, nanoseconds := max(info.ModTime().Unix(), 0), info.ModTime().Nanosecond()
		fields := []any{0, mode, 1, 0, 0, 0, blockSize, 0, size, (size + sectorSize - 1) / sectorSize}
		return append(fields, slices.Repeat([]any{seconds, nanoseconds}, 4)...)
	}
	fields := []any{s.Dev, s.Mode, s.Nlink, s.Uid, s.Gid, s.Rdev, s.Blksize, s.Ino, s.Size, s.Blocks}
	for _, moment := range times(s) {
		fields = append(fields, moment.Sec, moment.Nsec)
	}
	return fields
}

func fileType(mode fs.FileMode) uint32 {
	switch mode.Type() {
	case fs.ModeDir:
		return syscall.S_IFDIR
	case fs.ModeSymlink:
		return syscall.S_IFLNK
	case fs.ModeNamedPipe:
		return syscall.S_IFIFO
	case fs.ModeSocket:
		return syscall.S_IFSOCK
	case fs.ModeDevice:
		return syscall.S_IFBLK
	case fs.ModeDevice | fs.ModeCharDevice:
		return syscall.S_IFCHR
	default:
		return syscall.S_IFREG
	}
}
