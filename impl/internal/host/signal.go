package host

import (
	"syscall"

	"golang.org/x/sys/unix"
)

// SignalNumber finds a signal by a name such as "SIGTERM". It gives 0 for an unknown name.
func SignalNumber(name string) syscall.Signal { return unix.SignalNum(name) }

// SignalName is the reverse of SignalNumber. It gives "" for an unknown number.
func SignalName(signal syscall.Signal) string { return unix.SignalName(signal) }
