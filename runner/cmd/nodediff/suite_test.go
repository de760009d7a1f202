package main_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/gexec"

	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/runner"
)

func TestNodediff(t *testing.T) {
	RegisterFailHandler(Fail)
	SetDefaultEventuallyTimeout(2 * time.Minute)
	RunSpecs(t, "nodediff")
}

var nodediff string

var _ = BeforeSuite(func() { nodediff = testenv.Build(GinkgoT().TempDir(), "runner/cmd/nodediff") })

type files = map[string]string

// project is a user's folder, on a machine with no engine. Its runtimes run shell scripts: Node 22 and 24 are
// installed, and gonode is on PATH. A case tells them apart by $RUNTIME and $VERSION.
type project struct {
	dir, temp string
	env       []string
	stdin     string
}

func newProject(tree files) *project {
	p := &project{dir: filepath.Join(GinkgoT().TempDir(), "mon projet é"), temp: testenv.ShortTempDir()}
	home := GinkgoT().TempDir()
	for _, cache := range []string{".cache", "Library/Caches"} {
		for _, version := range []string{"16.20.2", "18.20.5", "22.22.3", "24.16.0"} {
			testenv.ShellNode(filepath.Join(home, cache, "nodediff/node", version, "bin/node"), version)
		}
	}
	testenv.ShellNode(home+"/bin/gonode", "1.0.0")
	testenv.ShellNode(home+"/bin/node", "1.0.0")
	p.env = []string{
		"HOME=" + home, "TMPDIR=" + p.temp, "PATH=" + home + "/bin:/usr/bin:/bin",
		"DOCKER_HOST=unix://" + p.temp + "/absent.sock",
	}
	Expect(os.MkdirAll(p.dir, 0o755)).To(Succeed())
	p.write(tree)
	DeferCleanup(func() { Expect(filepath.Glob(p.temp+"/nodediff-*")).To(BeEmpty(), "staging was left behind") })
	return p
}

func (p *project) write(tree files) { testenv.Write(p.dir, tree) }

func (p *project) read(name string) string {
	GinkgoHelper()
	data, err := os.ReadFile(filepath.Join(p.dir, name))
	Expect(err).NotTo(HaveOccurred())
	return string(data)
}

func (p *project) runFile(dir string) *runner.Run {
	GinkgoHelper()
	run, err := runner.ReadRun(filepath.Join(p.dir, dir, "run.json"))
	Expect(err).NotTo(HaveOccurred())
	return run
}

// start runs a shell script in which $nodediff is the command.
func (p *project) start(script string) *gexec.Session {
	GinkgoHelper()
	cmd := exec.Command("/bin/sh", "-c", script)
	cmd.Dir, cmd.Env, cmd.Stdin = p.dir, append(p.env, "nodediff="+nodediff), strings.NewReader(p.stdin)
	session, err := gexec.Start(cmd, GinkgoWriter, GinkgoWriter)
	Expect(err).NotTo(HaveOccurred())
	return session
}

// exits runs nodediff, expects an exit status, and returns all that it printed.
func (p *project) exits(status int, args string) string {
	GinkgoHelper()
	return finish(p.start("exec $nodediff "+args), status)
}

func finish(session *gexec.Session, status int) string {
	GinkgoHelper()
	Eventually(session.Exited).Should(BeClosed())
	Expect(session.ExitCode()).To(Equal(status))
	return string(session.Out.Contents()) + string(session.Err.Contents())
}
