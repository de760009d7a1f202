package host

import (
	"io/fs"
	"path"
	"strings"
	"syscall"
	"time"
)

// The bits of an Access mode, which POSIX fixes.
const (
	accessSearch = 1
	accessWrite  = 2
)

// changingFlags are those of Open with which a file can be changed.
const changingFlags = syscall.O_WRONLY | syscall.O_RDWR | syscall.O_CREAT | syscall.O_TRUNC

// maxLinks is how many symbolic links Linux follows in one path.
const maxLinks = 40

// FS is a tree of files under absolute paths. Every error unwraps to a syscall.Errno.
// An FS is safe on any goroutine.
type FS interface {
	Stat(name string) (fs.FileInfo, error)
	Lstat(name string) (fs.FileInfo, error)
	ReadFile(name string) ([]byte, error)
	Readlink(name string) (string, error)
	// ReadDir lists a folder, sorted by name.
	ReadDir(name string) ([]fs.DirEntry, error)
	// Access takes the mode bits of access(2).
	Access(name string, mode uint32) error
	// Open takes the flags and mode of open(2). The file also has those methods of *os.File that it can honour.
	Open(name string, flags int, mode uint32) (fs.File, error)
}

// WritableFS is an FS that can be changed. Each method is the system call of the same name.
type WritableFS interface {
	FS
	Mkdir(name string, mode uint32) error
	Rmdir(name string) error
	Unlink(name string) error
	Rename(from, to string) error
	Link(existing, name string) error
	Symlink(target, name string) error
	Chmod(name string, mode uint32) error
	// Chown and Utimes change what a symbolic link points to if follow is set, and else the link.
	Chown(name string, uid, gid int, follow bool) error
	Utimes(name string, accessed, modified time.Time, follow bool) error
}

// Realpath resolves every symbolic link, "." and ".." in an absolute path, as realpath(3) does.
func Realpath(files FS, name string) (string, error) {
	return resolveLinks(name, files.Lstat, files.Readlink)
}

func resolveLinks(
	name string, lstat func(string) (fs.FileInfo, error), readlink func(string) (string, error),
) (string, error) {
	fail := func(errno syscall.Errno) error { return &fs.PathError{Op: "realpath", Path: name, Err: errno} }
	if !path.IsAbs(name) {
		return "", fail(syscall.ENOENT)
	}
	resolved, pending, links := "/", strings.Split(name, "/"), 0
	for len(pending) > 0 {
		part := pending[0]
		pending = pending[1:]
		next := path.Join(resolved, part)
		if part == "" || part == "." || part == ".." {
			resolved = next
			continue
		}
		info, err := lstat(next)
		switch {
		case err != nil:
			return "", err
		case info.Mode()&fs.ModeSymlink != 0:
			if links++; links > maxLinks {
				return "", fail(syscall.ELOOP)
			}
			target, err := readlink(next)
			if err != nil {
				return "", err
			}
			if path.IsAbs(target) {
				resolved = "/"
			}
			pending = append(strings.Split(target, "/"), pending...)
		case !info.IsDir() && len(pending) > 0:
			return "", fail(syscall.ENOTDIR)
		default:
			resolved = next
		}
	}
	return resolved, nil
}
