//go:build linux

package local

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/shirou/gopsutil/v4/process"
	"golang.org/x/sys/unix"
)

const noExec = unix.ST_NOEXEC

// start starts a job's process. Under root, the process loses the right to ignore the modes of files, so that a case
// sees what it sees in a container and under any other user. It keeps that right only if its own command needs it, as
// with sudo and a subject in a private home folder.
func start(cmd *exec.Cmd) error {
	if os.Geteuid() != 0 {
		return cmd.Start()
	}
	var err error
	started := make(chan bool)
	go func() {
		runtime.LockOSThread() // Capabilities belong to a thread. This one stays locked, so it ends with the goroutine.
		ok := obeyModes() == nil && !slices.ContainsFunc(cmd.Args, func(arg string) bool {
			return filepath.IsAbs(arg) && unix.Access(arg, unix.R_OK) == unix.EACCES
		})
		if ok {
			err = cmd.Start()
		}
		started <- ok
	}()
	if !<-started {
		return cmd.Start()
	}
	return err
}

// obeyModes takes the capabilities that override file modes from this thread and from all that it executes.
func obeyModes() error {
	const overrides = 1<<unix.CAP_DAC_OVERRIDE | 1<<unix.CAP_DAC_READ_SEARCH
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var sets [2]unix.CapUserData
	if err := unix.Capget(&header, &sets[0]); err != nil {
		return err
	}
	sets[0].Effective &^= overrides
	sets[0].Permitted &^= overrides
	if err := unix.Capset(&header, &sets[0]); err != nil {
		return err
	}
	return unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) // Or root would get them back with exec.
}

func environ(p *process.Process) ([]string, error) { return p.Environ() }
