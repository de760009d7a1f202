package runner_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// The subject here is the command `true`, which does nothing that Node does.
func ExampleMatrix_Run() {
	ctx := context.Background()
	nodes := must(runner.OpenNodes(ctx, []string{"22", "24"}, oracle.Options{Kind: oracle.Recorded}))
	defer nodes.Close()
	subject := must(oracle.OpenSubject(ctx, "true", oracle.Options{}))
	defer subject.Close()
	found := must(cases.Embedded(regexp.MustCompile("^cjs/cycle-partial-exports$")))

	run := must(runner.Matrix{Cases: found, Nodes: nodes, Subject: subject}.Run(ctx))
	for _, result := range run.Results {
		fmt.Println(result.Node, result.Status, result.Differs, result.Unobserved)
	}
	fmt.Println("exit status", run.ExitCode())
	// Output:
	// 22.22.3 new [stdout] [order cache modules]
	// 24.16.0 new [stdout] [order cache modules]
	// exit status 1
}

func ExampleCompare() {
	node := &oracle.Observation{Stdout: "ready\n", Order: []string{"a.js", "b.js"}}
	subject := &oracle.Observation{Stdout: "ready\n", Order: []string{"b.js", "a.js"}}
	fmt.Println(runner.Compare(node, subject).Differs)
	// Output: [order]
}

func ExampleNormalise() {
	outcome := runner.Normalise(&oracle.Observation{
		Exit: 1, Stderr: "starting\nRangeError: too far\n    at main (/case/index.js:3:9)\n",
	})
	fmt.Printf("%q %s at %s\n", outcome.Stderr, outcome.Error.Name, outcome.Error.Frame)
	// Output: "starting\n" RangeError at index.js:3
}

func ExampleBaseline_Update() {
	dir := must(os.MkdirTemp("", "example"))
	defer os.RemoveAll(dir)
	run := &runner.Run{Subject: oracle.Identity{Name: "toy"}, Results: []runner.Result{
		{Case: "esm/wasm", Node: "24.16.0", Verdict: runner.Differs, Fingerprint: "exit:90bd3f41"},
	}}

	var baseline runner.Baseline
	if err := baseline.Update(run, func(runner.Result) (string, error) { return "No WebAssembly.", nil }); err != nil {
		log.Fatal(err)
	}
	path := filepath.Join(dir, cases.BaselineFile)
	if err := baseline.Write(path); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", must(os.ReadFile(path)))
	// Output:
	// {
	//   "format": 2,
	//   "entries": [
	//     {
	//       "subject": "toy",
	//       "case": "esm/wasm",
	//       "node": [
	//         "24"
	//       ],
	//       "fingerprint": "exit:90bd3f41",
	//       "reason": "No WebAssembly."
	//     }
	//   ]
	// }
}

// A shard that is not given shows as missing, and never as a pass.
func ExampleMerge() {
	dir := must(os.MkdirTemp("", "example"))
	defer os.RemoveAll(dir)
	first := &runner.Run{
		Format: runner.Format, Shard: &runner.Shard{Index: 1, Count: 2, IDs: []string{"a", "b"}},
		Columns: []runner.Column{{Node: "24.16.0"}},
		Results: []runner.Result{{Case: "a", Node: "24.16.0", Verdict: runner.Match}},
	}
	path := filepath.Join(dir, "run.json")
	if err := first.Write(path); err != nil {
		log.Fatal(err)
	}

	merged := must(runner.Merge(path))
	fmt.Println(merged.Results[1].Case, merged.Results[1].Error)
	// Output: b shard 2/2 is missing: run it and merge again
}

// Recording needs real Node, so `go test` only compiles this example.
func ExampleRecorder_Record() {
	ctx := context.Background()
	nodes := must(runner.OpenNodes(ctx, []string{"22", "24"}, oracle.Options{Live: true}))
	defer nodes.Close()
	if err := (runner.Recorder{Nodes: nodes}).Record(ctx, must(cases.Load(nil, "my-cases"))); err != nil {
		fmt.Println("refused:", err)
	}
}
