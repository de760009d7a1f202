//go:build !linux

package local

import (
	"os/exec"
	"strings"

	"github.com/shirou/gopsutil/v4/process"
	"golang.org/x/sys/unix"
)

const noExec = unix.MNT_NOEXEC

func start(cmd *exec.Cmd) error { return cmd.Start() }

// environ returns a process's environment, after its path and arguments. gopsutil reads none on macOS.
func environ(p *process.Process) ([]string, error) {
	block, err := unix.SysctlRaw("kern.procargs2", int(p.Pid))
	return strings.Split(string(block), "\x00"), err
}
