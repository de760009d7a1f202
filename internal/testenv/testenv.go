// Package testenv gives Ginkgo specs the outside things that they need, and skips those that cannot have them.
package testenv

import (
	"context"
	_ "embed"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/moby/moby/client"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle"
)

//go:embed shell-node.sh
var shellNode string

// Missing skips the spec for lack of something, or fails it if CI=true.
func Missing(what string) {
	GinkgoHelper()
	if os.Getenv("CI") == "true" {
		Fail("CI must provide " + what)
	}
	Skip("needs " + what)
}

// InstalledNode returns the version and the binary of a Node in nodediff's cache folder.
func InstalledNode() (version, binary string) {
	GinkgoHelper()
	version, _ = pinned.Release("24")
	if !slices.Contains(oracle.Installed(), version) {
		Missing("Node 24: run `nodediff node install 24`")
	}
	binary, err := oracle.Install(context.Background(), version, oracle.Options{})
	Expect(err).NotTo(HaveOccurred())
	return version, binary
}

// Node returns the binary of a real Node: a pinned one from PATH, or else the one in nodediff's cache folder.
func Node() string {
	GinkgoHelper()
	out, _ := exec.Command("node", "-p", "process.versions.node + ' ' + process.execPath").Output()
	version, binary, _ := strings.Cut(strings.TrimSpace(string(out)), " ")
	if !slices.Contains(pinned.Modelled(), version) {
		_, binary = InstalledNode()
	}
	return binary
}

// Engine returns a client of the container engine in DOCKER_HOST. Tests use no other.
func Engine() *client.Client {
	GinkgoHelper()
	if os.Getenv("DOCKER_HOST") == "" {
		Missing("a container engine in DOCKER_HOST")
	}
	engine, err := client.New(client.FromEnv)
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(engine.Close)
	if _, err := engine.Info(context.Background(), client.InfoOptions{}); err != nil {
		Missing("a container engine in DOCKER_HOST that answers")
	}
	GinkgoT().Setenv("TESTCONTAINERS_RYUK_DISABLED", "true")
	return engine
}

// ShellNode writes a runtime that claims to be a version of Node and runs shell scripts, and returns its path.
func ShellNode(path, version string) string {
	GinkgoHelper()
	Expect(os.MkdirAll(filepath.Dir(path), 0o755)).To(Succeed())
	Expect(os.WriteFile(path, []byte(strings.Replace(shellNode, "@VERSION@", version, 1)), 0o755)).To(Succeed())
	return path
}

// Build compiles one of the module's commands, such as "impl/cmd/gonode", into dir and returns its path.
func Build(dir, command string) string {
	GinkgoHelper()
	path := filepath.Join(dir, filepath.Base(command))
	out, err := exec.Command("go", "build", "-o", path, "github.com/nodediff/nodediff/"+command).CombinedOutput()
	Expect(err).NotTo(HaveOccurred(), string(out))
	return path
}

// Write creates files under dir, and returns dir.
func Write(dir string, files map[string]string) string {
	GinkgoHelper()
	for name, text := range files {
		Expect(os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755)).To(Succeed())
		Expect(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)).To(Succeed())
	}
	return dir
}

// ShortTempDir returns an empty folder whose path is short enough to stage cases in or to hold a socket.
func ShortTempDir() string {
	GinkgoHelper()
	dir, err := os.MkdirTemp("/tmp", "t")
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(os.RemoveAll, dir)
	dir, err = filepath.EvalSymlinks(dir)
	Expect(err).NotTo(HaveOccurred())
	return dir
}

// Running reports whether a process is alive. One that only waits to be reaped is not.
func Running(pid string) bool {
	state, _ := exec.Command("ps", "-o", "state=", "-p", strings.TrimSpace(pid)).Output()
	return len(state) > 0 && !strings.Contains(string(state), "Z")
}
