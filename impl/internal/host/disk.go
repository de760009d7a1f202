package host

import (
	"io/fs"
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Disk returns the machine's own file system, which is a WritableFS.
func Disk() FS { return disk{} }

// disk prefers system calls to package os wherever os would second-guess them, as os.Remove and os.Rename do.
type disk struct{}

var _ WritableFS = disk{}

func (disk) Stat(name string) (fs.FileInfo, error)      { return os.Stat(name) }
func (disk) Lstat(name string) (fs.FileInfo, error)     { return os.Lstat(name) }
func (disk) ReadFile(name string) ([]byte, error)       { return os.ReadFile(name) }
func (disk) Readlink(name string) (string, error)       { return os.Readlink(name) }
func (disk) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }
func (disk) Access(name string, mode uint32) error      { return syscall.Access(name, mode) }
func (disk) Mkdir(name string, mode uint32) error       { return syscall.Mkdir(name, mode) }
func (disk) Rmdir(name string) error                    { return syscall.Rmdir(name) }
func (disk) Unlink(name string) error                   { return syscall.Unlink(name) }
func (disk) Rename(from, to string) error               { return syscall.Rename(from, to) }
func (disk) Link(existing, name string) error           { return syscall.Link(existing, name) }
func (disk) Symlink(target, name string) error          { return syscall.Symlink(target, name) }
func (disk) Chmod(name string, mode uint32) error       { return syscall.Chmod(name, mode) }

func (disk) Open(name string, flags int, mode uint32) (fs.File, error) {
	file, err := os.OpenFile(name, flags, fs.FileMode(mode).Perm())
	if err != nil {
		return nil, err
	}
	return file, nil
}

func (disk) Chown(name string, uid, gid int, follow bool) error {
	return unix.Fchownat(unix.AT_FDCWD, name, uid, gid, followFlag(follow))
}

func (disk) Utimes(name string, accessed, modified time.Time, follow bool) error {
	times := []unix.Timespec{unix.NsecToTimespec(accessed.UnixNano()), unix.NsecToTimespec(modified.UnixNano())}
	return unix.UtimesNanoAt(unix.AT_FDCWD, name, times, followFlag(follow))
}

func followFlag(follow bool) int {
	if follow {
		return 0
	}
	return unix.AT_SYMLINK_NOFOLLOW
}
