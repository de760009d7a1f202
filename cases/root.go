package cases

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// Limits on a root. Its files are read one at a time, so they bound the disk and the time, not memory.
const (
	maxRootBytes = 4 << 30
	maxRootFiles = 500_000
)

// Root is a tree of files that many cases share. A runtime stages it once, so what one case writes there, another may
// see. Its names use slashes. It must not change once a case that has it has run.
type Root struct {
	files  map[string]RootFile
	size   int64
	digest string
}

// RootFile is a symlink if it has a target, which is then relative, and otherwise a file.
type RootFile struct {
	Target     string
	Executable bool

	source string // The file on this machine that has the content, if data has not.
	data   []byte
}

// NewRoot returns an empty root.
func NewRoot() *Root { return &Root{files: map[string]RootFile{}} }

// CheckRootSize fails if so many files, or bytes, are too many for a root.
func CheckRootSize(files int, size int64) error {
	if files > maxRootFiles || size > maxRootBytes {
		return fmt.Errorf("larger than the limit of %d GiB or %d files", maxRootBytes>>30, maxRootFiles)
	}
	return nil
}

// Add gives the root a file of this machine, which is read when it is needed.
func (r *Root) Add(name, source string) error {
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	r.files[name], r.size = RootFile{Executable: info.Mode()&0o100 != 0, source: source}, r.size+info.Size()
	return CheckRootSize(len(r.files), r.size)
}

// Put gives the root a file with this content. A name that ends in a slash is a folder.
func (r *Root) Put(name string, data []byte) { r.files[name] = RootFile{data: data} }

// Link gives the root a symlink to another of its names.
func (r *Root) Link(name, to string) {
	target, _ := filepath.Rel("/"+path.Dir(name), "/"+to) // One absolute path can always be reached from another.
	r.files[name] = RootFile{Target: target}
}

// Names returns the names in the root, sorted.
func (r *Root) Names() []string { return slices.Sorted(maps.Keys(r.files)) }

// File returns what a name stands for, and whether there is anything.
func (r *Root) File(name string) (RootFile, bool) {
	file, ok := r.files[name]
	return file, ok
}

// Read returns the file's content.
func (f RootFile) Read() ([]byte, error) {
	if f.source == "" {
		return f.data, nil
	}
	return os.ReadFile(f.source)
}
