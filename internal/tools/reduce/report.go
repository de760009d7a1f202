package reduce

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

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
	Visible, Hidden []runner.Comparison

	Version string // Node's.
	Subject oracle.Identity
	// NodeCall and SubjectCall start the two sides on Shown.
	NodeCall, SubjectCall oracle.Call
}

// Live is a Reducer on real runtimes, which can also say how they are started.
type Live struct {
	Reducer
	matrix  runner.Matrix
	node    runner.Node
	subject *oracle.Runtime
}

// On returns the reducer of a matrix's subject against one of its versions of Node.
func On(matrix runner.Matrix, version string) *Live {
	node := matrix.Nodes[slices.IndexFunc(matrix.Nodes, func(n runner.Node) bool { return n.Version == version })]
	subject := matrix.Subject.As(version)
	return &Live{Reducer{Node: node, Subject: subject, Compare: matrix.Compare}, matrix, node, subject}
}

// Report gathers the bug report of a finding that was reduced from a case. If dir is set, it saves the finding's case
// in a new folder there; the report is good even if that fails.
func (l *Live) Report(ctx context.Context, from *cases.Case, f Finding, dir string) (*Reduction, error) {
	report := &Reduction{
		From: from, Smallest: f.Case, Shown: f, Version: l.node.Version, Subject: l.subject.Identity,
	}
	visible := !f.Symptom.In.Traced()
	if !visible {
		report.Shown, visible = l.reveal(ctx, f)
	}
	differs := runner.Compare(report.Shown.Node, report.Shown.Subject).Differs
	if visible {
		report.Visible = slices.DeleteFunc(differs, runner.Comparison.Traced)
	} else {
		report.Hidden = []runner.Comparison{f.Symptom.In}
	}
	report.NodeCall, report.SubjectCall = l.node.Call(report.Shown.Case), l.subject.Call(report.Shown.Case)
	if dir == "" {
		return report, nil
	}
	folder, err := save(f, dir)
	if err == nil {
		run := runner.Run{Subject: l.subject.Identity, Compare: l.Compare, Flags: l.matrix.Flags}
		column := runner.Column{Request: l.node.Request, Node: l.node.Version, Oracle: l.node.Kind}
		report.Folder, report.Command = folder, run.Command(runner.CaseInfo{Dir: folder}, column)
	}
	return report, err
}

// save writes the case into a new folder under dir, numbered if its name is taken. What described the case that it
// was reduced from no longer holds, and is left out.
func save(f Finding, dir string) (folder string, err error) {
	base := filepath.Join(dir, path.Base(f.Case.ID))
	folder = base
	for n := 2; ; n++ {
		if err := os.Mkdir(folder, 0o755); err == nil {
			break
		} else if !os.IsExist(err) {
			return "", err
		}
		folder = fmt.Sprint(base, "-", n)
	}
	c := *f.Case
	c.Title, c.Source, c.Features, c.Tags = f.Symptom.Title+".", "", nil, nil
	if f.Node.Failed() { // Or it could not be recorded.
		c.Tags = []string{cases.TagFails}
	}
	return folder, c.Write(folder)
}
