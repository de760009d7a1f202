package runner_test

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/kballard/go-shellquote"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

type files = map[string]string

func openNodes(kind oracle.Kind, requests ...string) runner.Nodes {
	GinkgoHelper()
	nodes, err := runner.OpenNodes(context.Background(), requests, oracle.Options{Kind: kind})
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(nodes.Close)
	return nodes
}

func openSubject(name string) *oracle.Runtime {
	GinkgoHelper()
	subject, err := oracle.OpenSubject(context.Background(), name, oracle.Options{})
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(subject.Close)
	return subject
}

func run(matrix runner.Matrix) *runner.Run {
	GinkgoHelper()
	run, err := matrix.Run(context.Background())
	Expect(err).NotTo(HaveOccurred())
	return run
}

var _ = Describe("the harness can see", func() {
	// Every comparison has something to look at in this case, and none depends on another.
	busy := files{
		"index.js": `console.log('out'); console.error('err'); require('./dep');
			import('./a.mjs').then(() => import('./b.mjs')).then(() => setTimeout(() => { throw new Error('end'); }));`,
		"dep.js": "", "a.mjs": "", "b.mjs": "",
	}

	for _, part := range runner.Comparisons() {
		It(fmt.Sprintf("a Node that differs in %s, and only there", part), func() {
			node := testenv.Node()
			alteration, err := filepath.Abs(filepath.Join("testdata", "altered", string(part)+".js"))
			Expect(err).NotTo(HaveOccurred())
			c, err := cases.New("busy", cases.Manifest{Files: busy})
			Expect(err).NotTo(HaveOccurred())
			altered := shellquote.Join(node, "--require", alteration)

			results := run(runner.Matrix{
				Cases: []*cases.Case{c}, Nodes: openNodes(oracle.Local, node), Subject: openSubject(altered),
			}).Results
			Expect(results).To(ConsistOf(And(
				HaveField("Verdict", runner.Differs), HaveField("Differs", []runner.Comparison{part}))))
		})
	}
})
