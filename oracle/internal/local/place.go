package local

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/nodediff/nodediff/oracle/internal/job"
)

const (
	roomNeeded = 512 << 20 // For the largest case and its output.
	claimPoll  = 5 * time.Millisecond
	// foreignPatience is how long another user's run may hold a folder that this one needs.
	foreignPatience = time.Minute
)

// Layout implements job.Executor. It takes the first temporary folder that fits and cannot influence a case. If it is
// fit for use, /tmp comes first, because that is where a container and every other machine stage the case.
func (e *Executor) Layout(name string) (job.Layout, error) {
	candidates := []string{"/tmp", os.TempDir(), "/var/tmp"}
	var disk unix.Statfs_t
	if unix.Access("/tmp", unix.W_OK) != nil || unix.Statfs("/tmp", &disk) != nil ||
		disk.Flags&noExec != 0 || disk.Bavail*uint64(disk.Bsize) < roomNeeded {
		slices.Reverse(candidates[:2])
	}
	var problems []string
	for _, candidate := range candidates {
		root, err := filepath.EvalSymlinks(candidate)
		if err == nil {
			err = checkAncestors(root)
		}
		if err != nil {
			problems = append(problems, err.Error())
		} else if layout, ok := job.Place(root, name); ok {
			return layout, nil
		}
	}
	return job.Layout{}, fmt.Errorf("no folder to stage cases in: %s: remove it, or set TMPDIR to a short, clean path",
		strings.Join(slices.Compact(problems), "; "))
}

func checkAncestors(dir string) error {
	for ; ; dir = filepath.Dir(dir) {
		for _, name := range []string{"package.json", "node_modules"} {
			if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
				return fmt.Errorf("%s would change how cases resolve", filepath.Join(dir, name))
			}
		}
		if dir == filepath.Dir(dir) {
			return nil
		}
	}
}

// claim makes the folder top and locks it, until the caller closes the result. It waits while another run, in any
// process, has it. Since anyone can know the name, only a folder that this call made is ever used.
func claim(ctx context.Context, top string) (*os.File, error) {
	for giveUp := time.Now().Add(foreignPatience); ; {
		made := os.Mkdir(top, 0o700)
		if made != nil && !errors.Is(made, fs.ErrExist) {
			return nil, made
		}
		dir, err := lockFolder(top)
		switch {
		case err == nil && made == nil:
			return dir, nil
		case err == nil: // A run that was killed left it.
			if err := errors.Join(remove(top), dir.Close()); err != nil {
				return nil, err
			}
		case errors.Is(err, unix.EWOULDBLOCK), errors.Is(err, fs.ErrNotExist):
		case !errors.Is(err, fs.ErrPermission) || time.Now().After(giveUp):
			return nil, fmt.Errorf("%w: remove it", err)
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(claimPoll):
		}
	}
}

func lockFolder(name string) (*os.File, error) {
	dir, err := os.OpenFile(name, os.O_RDONLY|unix.O_DIRECTORY|unix.O_NOFOLLOW, 0)
	if err != nil {
		return nil, err
	}
	if err = unix.Flock(int(dir.Fd()), unix.LOCK_EX|unix.LOCK_NB); err == nil {
		held, _ := dir.Stat()
		if now, _ := os.Lstat(name); os.SameFile(held, now) {
			return dir, nil
		}
		err = fs.ErrNotExist // Its last holder has removed it.
	}
	dir.Close()
	return nil, err
}
