package local

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/nodediff/nodediff/oracle/internal/job"
)

// stage writes the job's entries and opens its standard streams, which the caller closes even after an error.
// The streams are files: through a pipe, Node loses a varying amount of output when it exits early.
func stage(j *job.Job) (streams []*os.File, err error) {
	for _, entry := range j.Entries {
		if err := write(entry); err != nil {
			return nil, err
		}
	}
	if err := os.WriteFile(filepath.Join(j.Top, "stdin"), []byte(j.Stdin), 0o600); err != nil {
		return nil, err
	}
	flags := os.O_RDONLY
	for _, name := range []string{"stdin", "stdout", "stderr"} {
		stream, err := os.OpenFile(filepath.Join(j.Top, name), flags, 0o600)
		if err != nil {
			return streams, err
		}
		streams, flags = append(streams, stream), os.O_RDWR|os.O_CREATE|os.O_APPEND
	}
	return streams, nil
}

func stageTree(ctx context.Context, tree *job.Tree) error {
	if err := os.Mkdir(tree.Top, 0o700); err != nil {
		return err
	}
	return tree.Walk(func(entry job.Entry) error { return cmp.Or(ctx.Err(), write(entry)) })
}

func write(entry job.Entry) error {
	if err := os.MkdirAll(filepath.Dir(entry.Path), 0o755); err != nil || strings.HasSuffix(entry.Path, "/") {
		return err
	}
	switch {
	case entry.Target != "":
		return os.Symlink(entry.Target, entry.Path)
	case entry.Executable:
		return os.WriteFile(entry.Path, entry.Data, 0o755)
	}
	return os.WriteFile(entry.Path, entry.Data, 0o644)
}

// checkSpace fails on a full disk, where both runtimes would lose their output alike and seem to agree.
func checkSpace(dir string) error {
	var disk unix.Statfs_t
	if unix.Statfs(dir, &disk) == nil && disk.Blocks > 0 && disk.Bavail == 0 {
		return fmt.Errorf("no space left in %s, so output may be lost: free some, or set TMPDIR", filepath.Dir(dir))
	}
	return nil
}

// checkFileLimit fails if a stream has reached the largest size that a file may have, for the same reason.
func checkFileLimit(size int) error {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_FSIZE, &limit) == nil && uint64(size) >= limit.Cur {
		return fmt.Errorf("the output is cut short at %d bytes, the limit on a file's size: raise `ulimit -f`", size)
	}
	return nil
}

// remove deletes a staged tree, even one in which the case has taken permissions away.
func remove(top string) error {
	if os.RemoveAll(top) == nil {
		return nil
	}
	_ = filepath.WalkDir(top, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(name, 0o700) // If this fails, so does the removal below.
		}
		return nil
	})
	return os.RemoveAll(top)
}
