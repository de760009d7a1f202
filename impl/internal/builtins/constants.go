package builtins

import (
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

// Above every signal and errno that has a name.
const (
	signalLimit = 32
	errnoLimit  = 128
)

// constantsBinding holds the numbers that differ between systems.
func constantsBinding(*realm.Realm) realm.Exports {
	signals := realm.Exports{"SIGIOT": int(syscall.SIGIOT)}
	for number := range syscall.Signal(signalLimit) {
		if name := unix.SignalName(number); name != "" {
			signals[name] = int(number)
		}
	}
	flags := realm.Exports{
		"O_RDONLY": unix.O_RDONLY, "O_WRONLY": unix.O_WRONLY, "O_RDWR": unix.O_RDWR, "O_CREAT": unix.O_CREAT,
		"O_EXCL": unix.O_EXCL, "O_NOCTTY": unix.O_NOCTTY, "O_TRUNC": unix.O_TRUNC, "O_APPEND": unix.O_APPEND,
		"O_DIRECTORY": unix.O_DIRECTORY, "O_NOFOLLOW": unix.O_NOFOLLOW, "O_SYNC": unix.O_SYNC,
		"O_DSYNC": unix.O_DSYNC, "O_NONBLOCK": unix.O_NONBLOCK,
	}
	addOwnConstants(flags, signals)
	return realm.Exports{"openFlags": flags, "signals": signals, "errnos": errnoConstants}
}

func errnoConstants() realm.Exports {
	errnos := realm.Exports{ // the second names of numbers that have two
		"EWOULDBLOCK": int(syscall.EWOULDBLOCK), "ENOTSUP": int(syscall.ENOTSUP), "EOPNOTSUPP": int(syscall.EOPNOTSUPP),
	}
	for number := range syscall.Errno(errnoLimit) {
		if name := unix.ErrnoName(number); name != "" {
			errnos[name] = int(number)
		}
	}
	return errnos
}
