package host

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
	"syscall"
)

// FromFS mounts tree, read-only, at "/". If tree is an fs.ReadLinkFS, its symbolic links are followed inside the
// mount, so that none leads out of it.
func FromFS(tree fs.FS) FS { return mounted{tree} }

type mounted struct{ tree fs.FS }

func (m mounted) Stat(name string) (fs.FileInfo, error) { return following(m, "stat", name, fs.Stat) }

func (m mounted) Lstat(name string) (fs.FileInfo, error) {
	return notFollowing(m, "lstat", name, fs.Lstat)
}

func (m mounted) Readlink(name string) (string, error) {
	return notFollowing(m, "readlink", name, fs.ReadLink)
}

func (m mounted) ReadFile(name string) ([]byte, error) {
	if info, err := m.Stat(name); err == nil && info.IsDir() {
		return nil, withErrno("read", name, syscall.EISDIR)
	}
	return following(m, "open", name, fs.ReadFile)
}

func (m mounted) ReadDir(name string) ([]fs.DirEntry, error) {
	return following(m, "scandir", name+"/", fs.ReadDir)
}

func (m mounted) Access(name string, mode uint32) error {
	if _, err := m.Stat(name); err != nil || mode&accessWrite == 0 {
		return err
	}
	return withErrno("access", name, syscall.EROFS)
}

func (m mounted) Open(name string, flags int, _ uint32) (fs.File, error) {
	if flags&changingFlags != 0 {
		return nil, withErrno("open", name, syscall.EROFS)
	}
	file, err := following(m, "open", name, fs.FS.Open)
	if err != nil {
		return nil, err
	}
	// The tree's own file may be an *os.File, whose other methods would change the disk.
	return readOnlyFile{file}, nil
}

// readOnlyFile hides every method of a file that could change it.
type readOnlyFile struct{ fs.File }

func (f readOnlyFile) Read(p []byte) (int, error) {
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return 0, syscall.EISDIR
	}
	return f.File.Read(p)
}

func (f readOnlyFile) ReadAt(p []byte, offset int64) (int, error) {
	if file, ok := f.File.(io.ReaderAt); ok {
		return file.ReadAt(p, offset)
	}
	return 0, syscall.ESPIPE
}

func (f readOnlyFile) ReadDir(n int) ([]fs.DirEntry, error) {
	if folder, ok := f.File.(fs.ReadDirFile); ok {
		return folder.ReadDir(n)
	}
	return nil, syscall.ENOTDIR
}

// following applies op to the file that name leads to.
func following[T any](m mounted, verb, name string, op func(fs.FS, string) (T, error)) (result T, err error) {
	resolved, err := resolveLinks(name,
		func(name string) (fs.FileInfo, error) { return fs.Lstat(m.tree, treeName(name)) },
		func(name string) (string, error) { return fs.ReadLink(m.tree, treeName(name)) })
	if err == nil {
		result, err = op(m.tree, treeName(resolved))
	}
	return result, withErrno(verb, name, err)
}

// notFollowing applies op to name itself, even if it is a symbolic link.
func notFollowing[T any](m mounted, verb, name string, op func(fs.FS, string) (T, error)) (T, error) {
	dir, base := path.Split(name)
	if base == "" || base == "." || base == ".." {
		return following(m, verb, name, op)
	}
	return following(m, verb, dir, func(tree fs.FS, dir string) (T, error) { return op(tree, path.Join(dir, base)) })
}

// treeName turns a clean absolute path into the form that package fs takes.
func treeName(name string) string {
	if name == "/" {
		return "."
	}
	return strings.TrimPrefix(name, "/")
}

func withErrno(verb, name string, err error) error {
	if err == nil {
		return nil
	}
	errno := syscall.EIO
	switch {
	case errors.As(err, &errno):
	case errors.Is(err, fs.ErrNotExist):
		errno = syscall.ENOENT
	case errors.Is(err, fs.ErrPermission):
		errno = syscall.EACCES
	case errors.Is(err, fs.ErrInvalid):
		errno = syscall.EINVAL
	}
	return &fs.PathError{Op: verb, Path: name, Err: errno}
}
