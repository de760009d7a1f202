// Package local runs jobs as child processes. It limits them and cleans up after them, but does not isolate them.
package local

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"golang.org/x/sys/unix"

	"github.com/nodediff/nodediff/oracle/internal/job"
)

const pollInterval = 25 * time.Millisecond

// Executor is a job.Executor for this machine. The zero value works.
type Executor struct {
	shared job.Staged
}

// Run implements job.Executor.
func (e *Executor) Run(ctx context.Context, j *job.Job) (_ *job.Output, err error) {
	if err := e.shared.Stage(j.Shared, func(tree *job.Tree) error { return stageTree(ctx, tree) }); err != nil {
		return nil, err
	}
	lock, err := claim(ctx, j.Top)
	if err != nil {
		return nil, fmt.Errorf("stage the case: %w", err)
	}
	defer lock.Close()
	defer func() { err = errors.Join(err, remove(j.Top)) }()
	streams, err := stage(j)
	for _, stream := range streams {
		defer stream.Close()
	}
	if err != nil {
		return nil, fmt.Errorf("stage the case: %w", err)
	}

	cmd := exec.Command(j.Argv[0], j.Argv[1:]...)
	cmd.Dir, cmd.Env = j.Dir, j.Env
	cmd.Stdin, cmd.Stdout, cmd.Stderr = streams[0], streams[1], streams[2]
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // Its own process group, and no terminal.
	others, err := process.Pids()
	if err != nil {
		return nil, err
	}
	if err := start(cmd); err != nil {
		return nil, err
	}
	out := &job.Output{Limit: supervise(ctx, cmd, j.Limits, streams[1:])}
	if err := errors.Join(killStrays(j.Top, others), ctx.Err()); err != nil {
		return nil, err
	}
	if status := cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		out.Signal = unix.SignalName(status.Signal())
	} else {
		out.Exit = status.ExitStatus()
	}
	keep := j.Limits.Output
	if out.Limit != "" {
		keep = j.Limits.Kept
	}
	if out.Stdout, err = io.ReadAll(io.NewSectionReader(streams[1], 0, keep)); err != nil {
		return nil, err
	}
	if out.Stderr, err = io.ReadAll(io.NewSectionReader(streams[2], 0, keep)); err != nil {
		return nil, err
	}
	return out, errors.Join(checkSpace(j.Top), checkFileLimit(max(len(out.Stdout), len(out.Stderr))))
}

// supervise waits until the process ends, hits a limit or is no longer wanted, and then ends its whole group.
func supervise(ctx context.Context, cmd *exec.Cmd, limits job.Limits, outputs []*os.File) (limit string) {
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // The status is read from cmd.ProcessState.
		close(exited)
	}()
	defer func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // Fails if the group is already empty.
		<-exited
	}()
	deadline, poll := time.After(limits.Time), time.Tick(pollInterval)
	for done := false; !done; {
		select {
		case <-ctx.Done():
			return ""
		case <-deadline:
			return job.LimitTime
		case <-exited:
			done = true
		case <-poll:
			usage, err := (&process.Process{Pid: int32(cmd.Process.Pid)}).MemoryInfo()
			if err == nil && int64(usage.RSS) > limits.Memory {
				return job.LimitMemory
			}
		}
		for _, output := range outputs {
			if info, err := output.Stat(); err == nil && info.Size() > limits.Output {
				return job.LimitOutput
			}
		}
	}
	return ""
}

// Close implements job.Executor.
func (e *Executor) Close() (err error) {
	for tree := range e.shared.Trees() {
		err = errors.Join(err, killStrays(tree.Top, nil), remove(tree.Top))
	}
	return err
}

// killStrays ends the processes that a job detached from its group. They are not among the others, which were there
// before it, and are known by a HOME or working folder under top.
func killStrays(top string, others []int32) error {
	slices.Sort(others)
	pids, err := process.Pids()
	for _, pid := range pids {
		if _, old := slices.BinarySearch(others, pid); old {
			continue
		}
		p := &process.Process{Pid: pid}
		cwd, _ := p.Cwd() // Other users' processes cannot be read, and are not ours.
		env, _ := environ(p)
		atHome := func(entry string) bool { return strings.HasPrefix(entry, "HOME=") && strings.Contains(entry, top) }
		if strings.Contains(cwd, top) || slices.ContainsFunc(env, atHome) {
			if mountsOf(int(pid)) != mountsOf(os.Getpid()) {
				continue // A container of this machine runs the same case under the same path.
			}
			_ = syscall.Kill(int(pid), syscall.SIGKILL) // It may have ended meanwhile.
		}
	}
	return err
}

// mountsOf names the mount namespace of a process, where the system has those.
func mountsOf(pid int) string {
	name, _ := os.Readlink(fmt.Sprintf("/proc/%d/ns/mnt", pid))
	return name
}
