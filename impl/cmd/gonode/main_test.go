package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/testenv"
)

func TestCommand(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "cmd/gonode")
}

var _ = Describe("the command", Ordered, func() {
	var gonode string
	BeforeAll(func() { gonode = testenv.Build(GinkgoT().TempDir(), "impl/cmd/gonode") })

	DescribeTable("outlives a closed standard output",
		func(stderr string, args ...string) {
			reader, writer, err := os.Pipe()
			Expect(err).NotTo(HaveOccurred())
			DeferCleanup(writer.Close)
			Expect(reader.Close()).To(Succeed())
			var said strings.Builder
			command := exec.Command(gonode, args...)
			command.Stdout, command.Stderr = writer, &said
			Expect(command.Run()).To(Succeed())
			Expect(said.String()).To(Equal(stderr))
		},
		Entry("in its help", "", "--help"),
		Entry("in a program, which is told", "EPIPE\n",
			"-e", "process.stdout.on('error', (error) => console.error(error.code)).write('x')"),
		Entry("after a program has listened for the signal", "", "-e",
			"process.on('SIGPIPE', Object).off('SIGPIPE', Object).stdout.on('error', Object).write('x')"),
	)

	It("names GONODE_VERSION if it does not know that release", func() {
		command := exec.Command(gonode, "-p", "1")
		command.Env = []string{"GONODE_VERSION=19"}
		out, _ := command.CombinedOutput()
		Expect(string(out)).To(MatchRegexp(`GONODE_VERSION: .*"19"`))
		Expect(command.ProcessState.ExitCode()).To(Equal(9))
	})
})
