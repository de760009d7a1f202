package builtins

import (
	"encoding/binary"
	"errors"
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

const getTermios, setTermios = unix.TIOCGETA, unix.TIOCSETA

func timesOf(int, string, bool) fileTimes {
	return func(s *syscall.Stat_t) []syscall.Timespec {
		return []syscall.Timespec{s.Atimespec, s.Mtimespec, s.Ctimespec, s.Birthtimespec}
	}
}

func addOwnConstants(openFlags, _ realm.Exports) { openFlags["O_SYMLINK"] = unix.O_SYMLINK }

func readMachine() (machine, error) {
	boot, bootErr := unix.SysctlTimeval("kern.boottime")
	total, totalErr := unix.SysctlUint64("hw.memsize")
	freePages, freeErr := unix.SysctlUint32("vm.page_free_count")
	raw, loadErr := unix.SysctlRaw("vm.loadavg")
	var loads struct {
		Fixed [3]uint32
		_     uint32
		Scale int64
	}
	_, decodeErr := binary.Decode(raw, binary.NativeEndian, &loads)
	if err := errors.Join(bootErr, totalErr, freeErr, loadErr, decodeErr); err != nil {
		return machine{}, err
	}
	m := machine{
		uptime:      time.Since(time.Unix(boot.Unix())).Seconds(),
		totalMemory: total,
		freeMemory:  uint64(freePages) * uint64(os.Getpagesize()),
	}
	for i, load := range loads.Fixed {
		m.load[i] = float64(load) / float64(loads.Scale)
	}
	return m, nil
}
