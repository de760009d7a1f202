// Package runtest makes runs for tests out of observations, with no runtime. Verdicts come from runner.Compare.
package runtest

import (
	"slices"
	"time"

	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// Cell is what Node and the subject did with one case on one version.
type Cell struct {
	Case, Version string
	Node, Subject oracle.Observation
}

// Prints is the observation of a program that only wrote to stdout.
func Prints(stdout string) oracle.Observation { return oracle.Observation{Stdout: stdout + "\n"} }

// Throws is the observation of a program that ended in an uncaught error with this headline.
func Throws(headline string) oracle.Observation {
	return oracle.Observation{Exit: 1, Stderr: headline + "\n    at main (/case/index.js:1:1)\n"}
}

// On returns a cell in which each side printed a line.
func On(version, id, node, subject string) Cell {
	return Cell{Case: id, Version: version, Node: Prints(node), Subject: Prints(subject)}
}

// Run returns a run without a baseline that began on a day of January 2027.
func Run(day int, cells ...Cell) *runner.Run {
	run := &runner.Run{
		Format: runner.Format, Started: time.Date(2027, time.January, day, 3, 0, 0, 0, time.UTC),
		Subject: oracle.Identity{Name: "toy"}, Compare: runner.Comparisons(), Observations: map[string]runner.Evidence{},
	}
	keep := func(o oracle.Observation) string {
		key := jsonfile.Digest(o)
		run.Observations[key] = runner.Evidence{Raw: &o, Normalised: runner.Normalise(&o)}
		return key
	}
	seen := map[string]bool{}
	for _, cell := range cells {
		column := runner.Column{Request: cell.Version, Node: cell.Version, Oracle: oracle.Local}
		if !slices.Contains(run.Columns, column) {
			run.Columns = append(run.Columns, column)
		}
		if !seen[cell.Case] {
			seen[cell.Case], run.Cases = true, append(run.Cases, runner.CaseInfo{ID: cell.Case, Hash: "original"})
		}
		difference := runner.Compare(&cell.Node, &cell.Subject)
		result := runner.Result{
			Case: cell.Case, Node: cell.Version, Oracle: oracle.Local, Verdict: runner.Match, Differs: difference.Differs,
			Unobserved: difference.Unobserved, Why: difference.Why, Parsed: difference.Parsed,
			Fingerprint: difference.Fingerprint, Expected: keep(cell.Node), Actual: keep(cell.Subject),
		}
		if len(result.Differs) > 0 {
			result.Verdict, result.Status = runner.Differs, runner.New
		}
		run.Results = append(run.Results, result)
	}
	return run
}

// LoseShard makes a run look as a merge leaves it when the shard that held one case is missing.
func LoseShard(run *runner.Run, id string) *runner.Run {
	run.Partial, run.MissingShards = true, []int{2}
	run.Cases[slices.IndexFunc(run.Cases, func(c runner.CaseInfo) bool { return c.ID == id })] = runner.CaseInfo{ID: id}
	for i, r := range run.Results {
		if r.Case == id {
			run.Results[i] = runner.Result{Case: id, Node: r.Node, Verdict: runner.Error, Error: "shard 2/2 is missing"}
		}
	}
	return run
}
