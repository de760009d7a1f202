// Package host is a runtime's whole outside world: its files, working folder, environment and standard streams.
// The working folder and the environment belong to the Host, not to the process, so that many runtimes can run
// side by side. What a script may do with them is left to the bindings.
package host

import (
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"
	"syscall"
)

// Host is what one runtime can reach. Set its fields before the runtime starts; its methods are then safe on any
// goroutine.
type Host struct {
	// FS holds every file that the runtime can see.
	FS FS
	// Env is process.env.
	Env *Env
	// Stdin, Stdout and Stderr are descriptors 0, 1 and 2. None may be nil.
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Spawn allows child processes. They run on the real machine, whatever FS is.
	Spawn bool
	// OwnsProcess says that the runtime is the whole program, as in the gonode command. It may then use descriptors
	// that the process inherited, and its children may outlive it.
	OwnsProcess bool
	// ExecPath is process.execPath.
	ExecPath string
	// KeepsFiles leaves the files that this Host opened to the rest of its program when its realm ends.
	KeepsFiles bool

	*folder
	files *fileTable
}

// folder is the working folder, which a Host shares with its forks.
type folder struct {
	mu        sync.Mutex
	dir       string
	unchecked bool // dir has changed since Cwd last saw it exist
}

// New returns a Host with empty input, discarded output and no child processes.
// dir is the absolute, real path of the working folder, or "" if that folder no longer exists.
func New(files FS, dir string, environ []string) *Host {
	return &Host{
		FS:     files,
		Env:    NewEnv(environ),
		Stdin:  strings.NewReader(""),
		Stdout: io.Discard,
		Stderr: io.Discard,
		folder: &folder{dir: dir},
		files:  &fileTable{},
	}
}

// Fork gives the Host of another thread of the same program. It has the same reach, working folder and descriptors.
func (h *Host) Fork(env *Env) *Host {
	fork := *h
	fork.Env = env
	return &fork
}

// OnDisk reports whether the Host's paths are the machine's own, so that they mean the same to a child process.
func (h *Host) OnDisk() bool {
	_, isMounted := h.FS.(mounted)
	return !isMounted
}

// Cwd returns the working folder, or ENOENT if it is gone. Like Node, it looks only once after each change.
func (h *Host) Cwd() (string, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.dir == "" {
		return "", syscall.ENOENT
	}
	if h.unchecked {
		if _, err := h.FS.Stat(h.dir); err != nil {
			return "", syscall.ENOENT
		}
		h.unchecked = false
	}
	return h.dir, nil
}

// Chdir changes this Host's working folder, and never that of the process.
func (h *Host) Chdir(name string) error {
	dir, err := Realpath(h.FS, h.Locate(name))
	if err != nil {
		return err
	}
	info, err := h.FS.Stat(dir)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		return &fs.PathError{Op: "chdir", Path: name, Err: syscall.ENOTDIR}
	}
	if err := h.FS.Access(dir, accessSearch); err != nil {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.dir, h.unchecked = dir, true
	return nil
}

// Abs resolves name against the working folder by its text alone, as path.resolve does.
func (h *Host) Abs(name string) string {
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join("/", h.workingFolder(), name)
}

// Locate makes name absolute as the kernel would, keeping ".." and a trailing slash for the FS to judge.
// It returns "", which no FS holds, for an empty name or for a relative one when the working folder is gone.
func (h *Host) Locate(name string) string {
	if path.IsAbs(name) {
		return name
	}
	dir := h.workingFolder()
	if name == "" || dir == "" {
		return ""
	}
	return strings.TrimSuffix(dir, "/") + "/" + name
}

func (h *Host) workingFolder() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.dir
}
