package builtins

import (
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

const getTermios, setTermios = unix.TCGETS, unix.TCSETS

// fileTimes gives the times of access, modification, change and birth. stat(2) knows no birth, so like libuv
// without statx this repeats the time of change.
func fileTimes(s *syscall.Stat_t) []syscall.Timespec {
	return []syscall.Timespec{s.Atim, s.Mtim, s.Ctim, s.Ctim}
}

func addOwnConstants(openFlags, signals realm.Exports) {
	openFlags["O_NOATIME"], openFlags["O_DIRECT"] = unix.O_NOATIME, unix.O_DIRECT
	signals["SIGPOLL"] = int(unix.SIGPOLL)
}

func readMachine() (machine, error) {
	var info unix.Sysinfo_t
	err := unix.Sysinfo(&info)
	m := machine{
		uptime:      float64(info.Uptime),
		totalMemory: info.Totalram * uint64(info.Unit),
		freeMemory:  info.Freeram * uint64(info.Unit),
	}
	for i, load := range info.Loads {
		m.load[i] = float64(load) / (1 << unix.SI_LOAD_SHIFT)
	}
	return m, err
}
