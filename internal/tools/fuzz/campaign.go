package fuzz

import (
	"github.com/nodediff/nodediff/internal/tools/reduce"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// Campaign is a sequence of generated graphs and what became of them. A run is one graph on one version of Node.
type Campaign struct {
	Seed     uint64
	Count    int
	Subject  oracle.Identity
	Versions []string
	// Partial is set if the campaign was stopped early.
	Partial bool

	// Runs counts the runs that ended, and Deep those in which Node evaluated at least half of the modules.
	Runs, Deep int
	// Unsteady counts the runs set aside because Node disagreed with itself.
	Unsteady int
	// Crashed counts the runs set aside because Node was killed by a signal, as it is when a check in V8 fails.
	Crashed int
	// Errors holds the runs that could not be made.
	Errors []runner.Result
	// Catches is sorted, the most frequent first.
	Catches []*Catch
}

// Catch is the runs of a campaign whose symptoms read alike once the generated names are taken out.
type Catch struct {
	Runs int
	// Example is the smallest of them, and Node the version on which it showed.
	Example reduce.Finding
	Node    string
	// Report is of Example, reduced if the campaign got that far.
	Report *reduce.Reduction
}

// ExitCode is 2 if the campaign is partial or a run could not be made; else 1 if it found anything; else 0.
func (c *Campaign) ExitCode() int {
	if c.Partial || len(c.Errors) > 0 {
		return 2
	}
	return min(len(c.Catches), 1)
}
