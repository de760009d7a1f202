package nodeerr_test

import (
	"errors"
	"io"
	"io/fs"
	"syscall"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
)

func TestNodeerr(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "nodeerr")
}

var _ = DescribeTable("a system error",
	func(cause error, paths []string, want string) {
		err := nodeerr.System(cause, "call", paths...)
		Expect(err.Message).To(Equal(want))
		Expect(err).To(MatchError(cause))
	},
	Entry("finds a wrapped errno", &fs.PathError{Err: syscall.ENOENT}, []string{"a"},
		"ENOENT: no such file or directory, call 'a'"),
	Entry("shows two paths", syscall.EEXIST, []string{"a", "b"}, "EEXIST: file already exists, call 'a' -> 'b'"),
	Entry("takes a closed io.Pipe for a broken pipe", io.ErrClosedPipe, nil, "EPIPE: broken pipe, call"),
	Entry("keeps the words of an error without an errno", errors.New("quota"), nil, "UNKNOWN: quota, call"),
)
