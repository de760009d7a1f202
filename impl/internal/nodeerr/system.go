package nodeerr

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"syscall"
)

// Errno is a system error as libuv names and words it.
type Errno struct {
	Number      int // negative, as in error.errno
	Code        string
	Description string
}

// unknownErrno is libuv's number for an error that it cannot name.
const unknownErrno = -4094

// System words the failure of a system call: "ENOENT: no such file or directory, rename 'a' -> 'b'".
// The first path becomes the error's path, and the second its dest.
func System(err error, call string, paths ...string) *Error {
	e := Syscall(err, call)
	e.Message = e.Code + ": " + errnoOf(err).Description + ", " + call
	if len(paths) > 0 {
		e.With("path", paths[0]).Message += " '" + paths[0] + "'"
	}
	if len(paths) > 1 {
		e.With("dest", paths[1]).Message += " -> '" + paths[1] + "'"
	}
	return e
}

// Syscall words a failure in the short form that pipes, signals and child processes use: "write EPIPE".
func Syscall(err error, call string) *Error {
	errno := errnoOf(err)
	e := &Error{Class: Plain, Code: errno.Code, Message: call + " " + errno.Code, Cause: err}
	return e.With("errno", errno.Number).With("code", errno.Code).With("syscall", call)
}

// errnoOf finds the system error inside err. One that has none is UNKNOWN, described in its own words.
func errnoOf(err error) Errno {
	var number syscall.Errno
	switch {
	case errors.As(err, &number):
	case errors.Is(err, fs.ErrClosed):
		number = syscall.EBADF
	case errors.Is(err, io.ErrClosedPipe):
		number = syscall.EPIPE
	}
	for errno := range Errnos() {
		if errno.Number == -int(number) {
			return errno
		}
	}
	return Errno{unknownErrno, "UNKNOWN", err.Error()}
}

// Errnos yields the system errors that libuv knows on both Linux and macOS.
func Errnos() iter.Seq[Errno] {
	return func(yield func(Errno) bool) {
		for _, row := range errnos {
			if !yield(Errno{-int(row.number), row.code, row.description}) {
				return
			}
		}
	}
}

var errnos = [...]struct {
	number            syscall.Errno
	code, description string
}{
	{syscall.E2BIG, "E2BIG", "argument list too long"},
	{syscall.EACCES, "EACCES", "permission denied"},
	{syscall.EADDRINUSE, "EADDRINUSE", "address already in use"},
	{syscall.EADDRNOTAVAIL, "EADDRNOTAVAIL", "address not available"},
	{syscall.EAFNOSUPPORT, "EAFNOSUPPORT", "address family not supported"},
	{syscall.EAGAIN, "EAGAIN", "resource temporarily unavailable"},
	{syscall.EALREADY, "EALREADY", "connection already in progress"},
	{syscall.EBADF, "EBADF", "bad file descriptor"},
	{syscall.EBUSY, "EBUSY", "resource busy or locked"},
	{syscall.ECANCELED, "ECANCELED", "operation canceled"},
	{syscall.ECONNABORTED, "ECONNABORTED", "software caused connection abort"},
	{syscall.ECONNREFUSED, "ECONNREFUSED", "connection refused"},
	{syscall.ECONNRESET, "ECONNRESET", "connection reset by peer"},
	{syscall.EDESTADDRREQ, "EDESTADDRREQ", "destination address required"},
	{syscall.EEXIST, "EEXIST", "file already exists"},
	{syscall.EFAULT, "EFAULT", "bad address in system call argument"},
	{syscall.EFBIG, "EFBIG", "file too large"},
	{syscall.EHOSTDOWN, "EHOSTDOWN", "host is down"},
	{syscall.EHOSTUNREACH, "EHOSTUNREACH", "host is unreachable"},
	{syscall.EILSEQ, "EILSEQ", "illegal byte sequence"},
	{syscall.EINTR, "EINTR", "interrupted system call"},
	{syscall.EINVAL, "EINVAL", "invalid argument"},
	{syscall.EIO, "EIO", "i/o error"},
	{syscall.EISCONN, "EISCONN", "socket is already connected"},
	{syscall.EISDIR, "EISDIR", "illegal operation on a directory"},
	{syscall.ELOOP, "ELOOP", "too many symbolic links encountered"},
	{syscall.EMFILE, "EMFILE", "too many open files"},
	{syscall.EMLINK, "EMLINK", "too many links"},
	{syscall.EMSGSIZE, "EMSGSIZE", "message too long"},
	{syscall.ENAMETOOLONG, "ENAMETOOLONG", "name too long"},
	{syscall.ENETDOWN, "ENETDOWN", "network is down"},
	{syscall.ENETUNREACH, "ENETUNREACH", "network is unreachable"},
	{syscall.ENFILE, "ENFILE", "file table overflow"},
	{syscall.ENOBUFS, "ENOBUFS", "no buffer space available"},
	{syscall.ENODATA, "ENODATA", "no data available"},
	{syscall.ENODEV, "ENODEV", "no such device"},
	{syscall.ENOENT, "ENOENT", "no such file or directory"},
	{syscall.ENOEXEC, "ENOEXEC", "exec format error"},
	{syscall.ENOMEM, "ENOMEM", "not enough memory"},
	{syscall.ENOPROTOOPT, "ENOPROTOOPT", "protocol not available"},
	{syscall.ENOSPC, "ENOSPC", "no space left on device"},
	{syscall.ENOSYS, "ENOSYS", "function not implemented"},
	{syscall.ENOTCONN, "ENOTCONN", "socket is not connected"},
	{syscall.ENOTDIR, "ENOTDIR", "not a directory"},
	{syscall.ENOTEMPTY, "ENOTEMPTY", "directory not empty"},
	{syscall.ENOTSOCK, "ENOTSOCK", "socket operation on non-socket"},
	{syscall.ENOTSUP, "ENOTSUP", "operation not supported on socket"},
	{syscall.ENOTTY, "ENOTTY", "inappropriate ioctl for device"},
	{syscall.ENXIO, "ENXIO", "no such device or address"},
	{syscall.EOVERFLOW, "EOVERFLOW", "value too large for defined data type"},
	{syscall.EPERM, "EPERM", "operation not permitted"},
	{syscall.EPIPE, "EPIPE", "broken pipe"},
	{syscall.EPROTO, "EPROTO", "protocol error"},
	{syscall.EPROTONOSUPPORT, "EPROTONOSUPPORT", "protocol not supported"},
	{syscall.EPROTOTYPE, "EPROTOTYPE", "protocol wrong type for socket"},
	{syscall.ERANGE, "ERANGE", "result too large"},
	{syscall.EROFS, "EROFS", "read-only file system"},
	{syscall.ESHUTDOWN, "ESHUTDOWN", "cannot send after transport endpoint shutdown"},
	{syscall.ESOCKTNOSUPPORT, "ESOCKTNOSUPPORT", "socket type not supported"},
	{syscall.ESPIPE, "ESPIPE", "invalid seek"},
	{syscall.ESRCH, "ESRCH", "no such process"},
	{syscall.ETIMEDOUT, "ETIMEDOUT", "connection timed out"},
	{syscall.ETXTBSY, "ETXTBSY", "text file is busy"},
	{syscall.EXDEV, "EXDEV", "cross-device link not permitted"},
}
