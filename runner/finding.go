package runner

import (
	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
)

// Finding is a case on which the two sides differ, with what each did and the worst symptom.
type Finding struct {
	Case          *cases.Case
	Node, Subject *oracle.Observation
	Symptom       Symptom
}

// Reduction is all that a bug report says.
type Reduction struct {
	// From is the case that the reduction began with, and Smallest what became of it.
	From, Smallest *cases.Case
	// Folder is where Smallest was saved, if it was, and Command runs it there with nodediff.
	Folder, Command string
	// Partial is set if the reduction was stopped early.
	Partial bool

	// Shown is what a reader is asked to run: Smallest, with lines added to print a difference that only a trace
	// would show. Visible lists the comparisons in which running it by hand differs. If that is none, Hidden lists
	// those in which the trace does.
	Shown           Finding
	Visible, Hidden []Comparison

	Version string // Node's.
	Subject oracle.Identity
	// NodeCall and SubjectCall start the two sides on Shown.
	NodeCall, SubjectCall oracle.Call
}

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
	Errors []Result
	// Catches is sorted, the most frequent first.
	Catches []*Catch
}

// Catch is the runs of a campaign whose symptoms read alike once the generated names are taken out.
type Catch struct {
	Runs int
	// Example is the smallest of them, and Node the version on which it showed.
	Example Finding
	Node    string
	// Report is of Example, reduced if the campaign got that far.
	Report *Reduction
}

// ExitCode is 2 if the campaign is partial or a run could not be made; else 1 if it found anything; else 0.
func (c *Campaign) ExitCode() int {
	if c.Partial || len(c.Errors) > 0 {
		return 2
	}
	return min(len(c.Catches), 1)
}
