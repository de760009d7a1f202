package child_test

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/builtins/child"
	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/internal/testenv"
)

var _ = Describe("a child process", func() {
	var h *host.Host
	var dir string
	var limits child.Limits

	BeforeEach(func() {
		dir = GinkgoT().TempDir()
		h = host.New(host.Disk(), dir, nil)
		h.Spawn = true
		limits = child.Limits{MaxOutput: math.Inf(1), Signal: syscall.SIGTERM}
	})

	command := func(args ...string) child.Command {
		return child.Command{File: args[0], Args: args, Stdio: []child.Stdio{{Pipe: true}, {Pipe: true}, {}}}
	}
	run := func(c child.Command, input []byte) (string, child.Status, error) {
		process, err := child.Start(h, c)
		Expect(err).NotTo(HaveOccurred())
		output, status, err := process.Collect(input, limits)
		return string(output[1]), status, err
	}
	outputOf := func(c child.Command, input []byte) string {
		output, _, err := run(c, input)
		Expect(err).NotTo(HaveOccurred())
		return output
	}

	It("does not start unless the host allows it", func() {
		h.Spawn = false
		Expect(child.Start(h, command("true"))).Error().To(MatchError(syscall.EACCES))
	})

	It("passes more than a pipe holds in both directions", func() {
		input := bytes.Repeat([]byte("x"), 4<<20)
		Expect(outputOf(command("cat"), input)).To(HaveLen(len(input)))
	})

	It("gets none of the real environment", func() {
		GinkgoT().Setenv("SOME_VARIABLE", "1")
		Expect(outputOf(command("env"), nil)).To(BeEmpty())
	})

	It("is found on its own PATH, from the host's working folder, and may lack a #! line", func() {
		Expect(os.Mkdir(filepath.Join(dir, "tools"), 0o755)).To(Succeed())
		Expect(os.WriteFile(filepath.Join(dir, "tools/greet"), []byte(`echo "hello $1"`), 0o755)).To(Succeed())
		Expect(os.WriteFile(filepath.Join(dir, "tools/data"), nil, 0o644)).To(Succeed())
		onPath := func(args ...string) child.Command {
			c := command(args...)
			c.Env = []string{"PATH=tools"}
			return c
		}
		Expect(outputOf(onPath("greet", "you"), nil)).To(Equal("hello you\n"))
		Expect(child.Start(h, onPath("data"))).Error().To(MatchError(syscall.EACCES))
		Expect(child.Start(h, onPath("cat"))).Error().To(MatchError(syscall.ENOENT))
	})

	It("starts in a removed folder when the host's is removed", func() {
		if runtime.GOOS != "linux" {
			testenv.Missing("/proc")
		}
		Expect(os.Remove(dir)).To(Succeed())
		Expect(outputOf(command("readlink", "/proc/self/cwd"), nil)).To(HaveSuffix(" (deleted)\n"))
	})

	It("reports its exit code", func() {
		_, status, err := run(command("sh", "-c", "exit 3"), nil)
		Expect(status, err).To(Equal(child.Status{Code: 3}))
	})

	It("is signalled when it runs too long", func() {
		limits.Timeout = time.Millisecond
		_, status, err := run(command("sleep", "60"), nil)
		Expect(err).To(MatchError(syscall.ETIMEDOUT))
		Expect(status.Signal).To(Equal(syscall.SIGTERM))
	})

	It("is stopped when it writes too much, and what it wrote is kept", func() {
		limits.MaxOutput = 10
		output, _, err := run(command("yes"), nil)
		Expect(err).To(MatchError(syscall.ENOBUFS))
		Expect(output).To(HavePrefix("y\ny\n"))
	})

	It("is killed on cancellation even if the signal does not end it", func() {
		cancel := make(chan struct{})
		close(cancel)
		limits.Cancel, limits.Signal = cancel, syscall.SIGCONT
		_, status, err := run(command("sleep", "60"), nil)
		Expect(err).To(MatchError(syscall.ECANCELED))
		Expect(status.Signal).To(Equal(syscall.SIGKILL))
	})
})
