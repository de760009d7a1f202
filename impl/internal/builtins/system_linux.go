package builtins

import (
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

const getTermios, setTermios = unix.TCGETS, unix.TCSETS

// timesOf asks statx for the time of birth, of a path or else of the descriptor itself. Where statx is refused, this
// repeats the time of change, as libuv does.
func timesOf(fd int, path string, follow bool) fileTimes {
	return func(s *syscall.Stat_t) []syscall.Timespec {
		flags, born := unix.AT_EMPTY_PATH, s.Ctim
		if !follow {
			flags |= unix.AT_SYMLINK_NOFOLLOW
		}
		var x unix.Statx_t
		if unix.Statx(fd, path, flags, unix.STATX_BTIME, &x) == nil {
			born = syscall.NsecToTimespec(x.Btime.Sec*1e9 + int64(x.Btime.Nsec))
		}
		return []syscall.Timespec{s.Atim, s.Mtim, s.Ctim, born}
	}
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
