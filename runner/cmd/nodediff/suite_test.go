package main_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/nodediff/nodediff/internal/testenv"
)

func TestNodediff(t *testing.T) {
	RegisterFailHandler(Fail)
	SetDefaultEventuallyTimeout(patience)
	RunSpecs(t, "nodediff")
}

// patience bounds a script. It is long so that a busy machine fails nothing.
const patience = 5 * time.Minute

var nodediff string

var _ = BeforeSuite(func() { nodediff = testenv.Build(GinkgoT().TempDir(), "runner/cmd/nodediff") })

var _ = Describe("The script", func() {
	scripts, _ := filepath.Glob("testdata/*.txtar") // The pattern is well-formed.
	for _, script := range scripts {
		It(strings.TrimSuffix(filepath.Base(script), ".txtar"), func() {
			folder := filepath.Join(GinkgoT().TempDir(), "mon projet é")
			Expect(os.Mkdir(folder, 0o755)).To(Succeed())
			testscript.RunT(spec{GinkgoT()}, testscript.Params{
				Files: []string{script}, WorkdirRoot: folder, Setup: setUpMachine, Cmds: scriptCommands(),
				Deadline: time.Now().Add(patience), RequireUniqueNames: true,
			})
		})
	}
})

// spec lets testscript report to Ginkgo.
type spec struct{ FullGinkgoTInterface }

func (s spec) Run(_ string, script func(testscript.T)) { script(s) }
func (s spec) Verbose() bool                           { return false }

// setUpMachine gives a script the machine that testdata/README.md describes.
func setUpMachine(env *testscript.Env) error {
	home, temp := GinkgoT().TempDir(), testenv.ShortTempDir()
	for _, cache := range []string{".cache", "Library/Caches"} {
		for _, version := range []string{"16.20.2", "18.20.5", "22.22.3", "24.16.0"} {
			testenv.ShellNode(filepath.Join(home, cache, "nodediff/node", version, "bin/node"), version)
		}
	}
	testenv.ShellNode(home+"/bin/gonode", "1.0.0")
	testenv.ShellNode(home+"/bin/node", "1.0.0")
	root, err := filepath.Abs("../../..")
	Expect(err).NotTo(HaveOccurred())
	env.Vars = append(env.Vars, "HOME="+home, "TMPDIR="+temp, "PATH="+home+"/bin:/usr/bin:/bin", "REPO="+root,
		"DOCKER_HOST=unix://"+temp+"/absent.sock")
	DeferCleanup(func() { Expect(filepath.Glob(temp+"/nodediff-*")).To(BeEmpty(), "staging was left behind") })
	return os.Symlink(nodediff, home+"/bin/nodediff")
}
