package oracle_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle"
)

// BenchmarkOverhead compares observing a case with the two bare starts of Node that it needs, and a container with
// this machine. The three take turns, so that a busy machine slows them alike.
func BenchmarkOverhead(b *testing.B) {
	version, _ := pinned.Release("24")
	if !slices.Contains(oracle.Installed(), version) || os.Getenv("DOCKER_HOST") == "" {
		b.Skip("needs `nodediff node install 24` and a container engine in DOCKER_HOST")
	}
	g, ctx := NewWithT(b), b.Context()
	b.Setenv("TESTCONTAINERS_RYUK_DISABLED", "true")
	binary, err := oracle.Install(ctx, version, oracle.Options{})
	g.Expect(err).NotTo(HaveOccurred())
	found, err := cases.Load(nil, filepath.Join("..", "cases", "cjs", "cycle-partial-exports"))
	g.Expect(err).NotTo(HaveOccurred())
	c := found[0]

	ways := []func() error{func() error {
		for range 2 {
			bare := exec.Command(binary, c.Args...)
			bare.Dir, bare.Env = c.Dir, []string{}
			if err := bare.Run(); err != nil {
				return err
			}
		}
		return nil
	}}
	for _, kind := range []oracle.Kind{oracle.Local, oracle.Container} {
		node, err := oracle.OpenNode(ctx, version, oracle.Options{Kind: kind})
		g.Expect(err).NotTo(HaveOccurred())
		defer node.Close()
		ways = append(ways, func() error { _, err := node.Observe(ctx, c); return err })
	}
	var seconds [3]float64
	for b.Loop() {
		for i, way := range ways {
			start := time.Now()
			g.Expect(way()).To(Succeed())
			seconds[i] += time.Since(start).Seconds()
		}
	}
	b.ReportMetric(seconds[1]/seconds[0], "local/bare")
	b.ReportMetric(seconds[2]/seconds[1], "container/local")
}
