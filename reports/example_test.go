package reports_test

import (
	"fmt"
	"log"
	"os"

	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

// runOf stands in for runner.Matrix.Run or runner.ReadRun.
func runOf(verdict runner.Verdict, status runner.Status, differs ...runner.Comparison) *runner.Run {
	return &runner.Run{
		Format: runner.Format, Subject: oracle.Identity{Name: "toy"}, Cases: []runner.CaseInfo{{ID: "cjs/cycle"}},
		Columns: []runner.Column{{Node: "24.16.0", Oracle: oracle.Local}},
		Results: []runner.Result{{Case: "cjs/cycle", Node: "24.16.0", Verdict: verdict, Status: status, Differs: differs}},
	}
}

func ExampleReport_Write() {
	dir, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	if err := reports.New(runOf(runner.Match, "")).Write(dir); err != nil {
		log.Fatal(err)
	}
	fmt.Println(os.ReadDir(dir))
	// Output: [- history.json - index.html - junit.xml - run.json - summary.md] <nil>
}

func ExampleNewTriage() {
	report := reports.NewTriage(runOf(runner.Match, ""), runOf(runner.Differs, runner.New, runner.CompareOrder))
	fmt.Println("exit status", report.ExitCode())
	// Output: exit status 1
}

func ExampleTerminal_Summary() {
	reports.NewTerminal(os.Stdout).Summary(runOf(runner.Differs, runner.New, runner.CompareOrder))
	// Output:
	// new     cjs/cycle on 24.16.0: order
	// toy against Node: 1 case in 0.0 s
	//   Node 24.16.0 (local): 0 match, 1 new
	// There are new differences: `nodediff show CASE` prints one in full.
}
