// Package resolve turns specifiers into files and URLs by Node's two resolution algorithms, and reads package.json
// for them. It knows nothing of goja: loading and caching modules is left to the loaders.
//
// Each routine of the algorithms in Node's documentation is one function of the same name. Search for DEVIATION to
// find where real Node departs from that documentation.
package resolve

import (
	"io/fs"
	"path"
	"strings"
	"sync"
	"syscall"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/release"
)

// FS is the file system that modules live in. Paths are absolute and use slashes.
type FS interface {
	Stat(path string) (fs.FileInfo, error)
	Lstat(path string) (fs.FileInfo, error)
	ReadFile(path string) ([]byte, error)
	Readlink(path string) (string, error)
}

// Options are the flags and callbacks that resolution depends on. The zero value works.
type Options struct {
	PreserveSymlinks     bool
	PreserveSymlinksMain bool
	// Warn receives deprecation warnings, on the goroutine that asked. If nil, they are dropped.
	Warn func(message, code string)
	// IsBuiltin reports whether a bare specifier names a built-in module. If nil, none does.
	IsBuiltin func(specifier string) bool
	// JSONError gives JSON.parse's message for malformed text. If nil, a general message is used.
	JSONError func(text string) string
}

// Resolver resolves specifiers. It caches real paths and package.json files for its whole life, as Node does.
// Any goroutine may call it.
type Resolver struct {
	fs        FS
	release   release.Release
	opts      Options
	realpaths *sync.Map // path -> real path
	packages  *sync.Map // folder -> *Package, nil if it has no package.json
	warned    *sync.Map // the requests that have drawn DEP0155, which is given once for each
}

// New makes a resolver that behaves as the given release.
func New(files FS, rel release.Release, opts Options) *Resolver {
	return &Resolver{
		fs: files, release: rel, opts: opts, realpaths: new(sync.Map), packages: new(sync.Map), warned: new(sync.Map),
	}
}

// Quiet returns a resolver that shares r's caches and never warns, for work done ahead of the program.
func (r *Resolver) Quiet() *Resolver {
	quiet := *r
	quiet.opts.Warn = nil
	return &quiet
}

func (r *Resolver) deprecate(code, message string) {
	if r.opts.Warn != nil {
		r.opts.Warn(message, code)
	}
}

// maxLinks bounds the symbolic links followed for one path, as the kernel does.
const maxLinks = 40

// Realpath follows every symbolic link in an absolute path.
func (r *Resolver) Realpath(name string) (string, error) {
	return r.followLinks(path.Clean(name), maxLinks)
}

func (r *Resolver) followLinks(name string, budget int) (string, error) {
	if name == "/" || name == "." {
		return name, nil
	}
	if cached, ok := r.realpaths.Load(name); ok {
		return cached.(string), nil
	}
	dir, err := r.followLinks(path.Dir(name), budget)
	if err != nil {
		return "", err
	}
	actual := path.Join(dir, path.Base(name))
	info, err := r.fs.Lstat(actual)
	if err != nil {
		return "", nodeerr.System(err, "lstat", actual)
	}
	if info.Mode()&fs.ModeSymlink != 0 {
		if budget == 0 {
			return "", nodeerr.System(syscall.ELOOP, "stat", actual)
		}
		target, err := r.fs.Readlink(actual)
		if err != nil {
			return "", nodeerr.System(err, "readlink", actual)
		}
		if !strings.HasPrefix(target, "/") {
			target = dir + "/" + target
		}
		if actual, err = r.followLinks(path.Clean(target), budget-1); err != nil {
			return "", err
		}
	}
	r.realpaths.Store(name, actual)
	return actual, nil
}

// entryKind is what a path names, once links are followed.
type entryKind int

const (
	noEntry entryKind = iota
	fileEntry
	folderEntry
)

func (r *Resolver) kindOf(name string) entryKind {
	switch info, err := r.fs.Stat(name); {
	case err != nil:
		return noEntry
	case info.IsDir():
		return folderEntry
	default:
		return fileEntry
	}
}
