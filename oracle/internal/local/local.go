// Package local runs jobs as child processes. It limits them and cleans up after them, but does not isolate them.
package local

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"golang.org/x/sys/unix"

	"github.com/nodediff/nodediff/oracle/internal/job"
)

const pollInterval = 25 * time.Millisecond

// Executor is a job.Executor for this machine.
type Executor struct {
	namer *job.Namer
}

// New returns an Executor.
func New() *Executor { return &Executor{namer: job.NewNamer()} }

// Run implements job.Executor.
func (e *Executor) Run(ctx context.Context, j *job.Job) (_ *job.Output, err error) {
	if err := os.Mkdir(j.Top, 0o700); err != nil {
		return nil, fmt.Errorf("stage the case: %w", err)
	}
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
	if err := start(cmd); err != nil {
		return nil, err
	}
	out := &job.Output{Limit: supervise(ctx, cmd, j.Limits, streams[1:])}
	if err := errors.Join(killStrays(j.Top, cmd.Process.Pid), ctx.Err()); err != nil {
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
	return out, checkSpace(j.Top)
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

// Close implements job.Executor. It finds the strays that Run missed because process ids wrapped around.
func (e *Executor) Close() error { return killStrays(e.namer.Name(), 0) }

// killStrays ends the processes that a job detached from its group. They are known by a HOME or working folder that
// holds mark, a part of the job's random path. Only process ids above after are looked at.
func killStrays(mark string, after int) error {
	pids, err := process.Pids()
	for _, pid := range pids {
		if int(pid) <= after {
			continue
		}
		p := &process.Process{Pid: pid}
		cwd, _ := p.Cwd() // Other users' processes cannot be read, and are not ours.
		env, _ := environ(p)
		atHome := func(entry string) bool { return strings.HasPrefix(entry, "HOME=") && strings.Contains(entry, mark) }
		if strings.Contains(cwd, mark) || slices.ContainsFunc(env, atHome) {
			_ = syscall.Kill(int(pid), syscall.SIGKILL) // It may have ended meanwhile.
		}
	}
	return err
}

// Layout implements job.Executor. It takes the first temporary folder that fits and cannot influence a case.
func (e *Executor) Layout() (job.Layout, error) {
	var problems []string
	for _, candidate := range []string{os.TempDir(), "/tmp", "/var/tmp"} {
		root, err := filepath.EvalSymlinks(candidate)
		if err == nil {
			err = checkAncestors(root)
		}
		if err != nil {
			problems = append(problems, err.Error())
		} else if layout, ok := e.namer.Next(root); ok {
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
