// Package child starts child processes as libuv does, and talks to them over socket pairs.
// It knows nothing of JavaScript or of the event loop.
package child

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"syscall"

	"github.com/nodediff/nodediff/impl/internal/host"
)

// defaultPath is searched when the child's environment has no PATH.
const defaultPath = "/usr/bin:/bin"

// Command describes a process to start.
type Command struct {
	File     string   // looked up in the PATH of Env unless it holds a slash
	Args     []string // argv, with its first element
	Env      []string
	Dir      string // relative to the Host's working folder
	Stdio    []Stdio
	Detached bool
	User     *syscall.Credential // nil keeps the parent's
}

// Stdio says what one of the child's descriptors is. The zero value is /dev/null.
type Stdio struct {
	Pipe bool     // a new socket pair
	File *os.File // a file to share
}

// Process is a running child. Its owner must call Wait, and close the pipes.
type Process struct {
	*os.Process
	Pipes []*Pipe // by descriptor; nil where the Command asked for none
}

// Status tells how a process ended.
type Status struct {
	Code   int
	Signal syscall.Signal // 0 if it exited
}

// Start starts c, or fails with EACCES if h allows no child processes.
func Start(h *host.Host, c Command) (*Process, error) {
	if !h.Spawn {
		return nil, syscall.EACCES
	}
	var lent []*os.File // needed only until the child has its own copies
	defer func() {
		for _, file := range lent {
			_ = file.Close()
		}
	}()
	dir, err := workingFolder(h, c.Dir, &lent)
	if err != nil {
		return nil, err
	}
	file, err := lookPath(c.File, dir, host.NewEnv(c.Env))
	if err != nil {
		return nil, err
	}
	p := &Process{Pipes: make([]*Pipe, len(c.Stdio))}
	files, err := p.connect(c.Stdio, &lent)
	if err == nil {
		system := &syscall.SysProcAttr{Setsid: c.Detached, Credential: c.User}
		env := append([]string{}, c.Env...) // nil would pass on the real process's environment
		attributes := &os.ProcAttr{Dir: dir, Env: env, Files: files, Sys: system}
		p.Process, err = os.StartProcess(file, c.Args, attributes)
		if errors.Is(err, syscall.ENOEXEC) {
			// As execvp does for a script without a "#!" line.
			p.Process, err = os.StartProcess("/bin/sh", slices.Concat([]string{"sh", file}, c.Args[1:]), attributes)
		}
	}
	if err != nil {
		p.closePipes()
		return nil, err
	}
	return p, nil
}

// connect returns the child's end of each descriptor.
func (p *Process) connect(stdio []Stdio, lent *[]*os.File) (files []*os.File, err error) {
	files = make([]*os.File, len(stdio))
	for fd, want := range stdio {
		switch {
		case want.File != nil:
			files[fd] = want.File
			continue
		case want.Pipe:
			p.Pipes[fd], files[fd], err = socketPair()
		case fd <= syscall.Stderr:
			files[fd], err = os.OpenFile(os.DevNull, os.O_RDWR, 0)
		default:
			continue
		}
		if err != nil {
			return nil, err
		}
		*lent = append(*lent, files[fd])
	}
	return files, nil
}

// Wait blocks until the process has ended.
func (p *Process) Wait() Status {
	state, err := p.Process.Wait()
	if err != nil {
		return Status{Code: -1} // something else in this program has reaped it
	}
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return Status{Signal: status.Signal()}
	}
	return Status{Code: state.ExitCode()}
}

// closePipes closes the parent's end of every pipe.
func (p *Process) closePipes() {
	for _, pipe := range p.Pipes {
		if pipe != nil {
			_ = pipe.Close()
		}
	}
}

// workingFolder gives the real folder for a child to start in.
func workingFolder(h *host.Host, dir string, lent *[]*os.File) (string, error) {
	if !h.OnDisk() {
		return dir, nil // the Host's working folder is not on the disk
	}
	if dir != "" {
		if dir = h.Locate(dir); dir == "" {
			return "", syscall.ENOENT
		}
		return dir, nil
	}
	dir = h.Locate(".")
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		return dir, nil
	}
	// In Node the child inherits a working folder that has been removed. Ours is only a name, so the child gets
	// another removed folder, which Linux lets it enter through a descriptor.
	dir, err := os.MkdirTemp("", "gonode-")
	if err != nil {
		return "", err
	}
	folder, err := os.Open(dir)
	if err != nil {
		return "", err
	}
	*lent = append(*lent, folder)
	return fmt.Sprintf("/proc/self/fd/%d", folder.Fd()), os.Remove(dir)
}

// lookPath differs from exec.LookPath in using the child's environment and working folder.
func lookPath(file, dir string, env *host.Env) (string, error) {
	if strings.Contains(file, "/") {
		return file, nil
	}
	folders, ok := env.Get("PATH")
	if !ok {
		folders = defaultPath
	}
	failure := syscall.ENOENT
	for folder := range strings.SplitSeq(folders, ":") {
		candidate := path.Join(folder, file)
		seenFromHere := candidate
		if !path.IsAbs(candidate) {
			seenFromHere = path.Join(dir, candidate)
		}
		if info, err := os.Stat(seenFromHere); err == nil {
			if !info.IsDir() && info.Mode()&0o111 != 0 {
				return candidate, nil
			}
			failure = syscall.EACCES
		}
	}
	return "", failure
}
