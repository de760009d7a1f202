package builtins

import (
	"os"
	"runtime"

	"golang.org/x/sys/unix"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

// machine is the state of the whole computer.
type machine struct {
	uptime                  float64 // seconds
	totalMemory, freeMemory uint64
	load                    [3]float64
}

func osBinding(*realm.Realm) realm.Exports {
	return realm.Exports{
		"uname": func() (realm.Exports, error) {
			var name unix.Utsname
			err := unix.Uname(&name)
			return realm.Exports{
				"type":     unix.ByteSliceToString(name.Sysname[:]),
				"hostname": unix.ByteSliceToString(name.Nodename[:]),
				"release":  unix.ByteSliceToString(name.Release[:]),
				"version":  unix.ByteSliceToString(name.Version[:]),
				"machine":  unix.ByteSliceToString(name.Machine[:]),
			}, systemError(err, "uv_os_uname")
		},
		"machine": func() (realm.Exports, error) {
			m, err := readMachine()
			return realm.Exports{
				"uptime": m.uptime, "totalmem": m.totalMemory, "freemem": m.freeMemory,
				"loadavg": []any{m.load[0], m.load[1], m.load[2]},
			}, systemError(err, "sysinfo")
		},
		"processors": runtime.NumCPU(),
		"uid":        os.Geteuid(),
		"gid":        os.Getegid(),
	}
}
