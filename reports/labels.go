package reports

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// resultLabel is the one word under which a result is counted.
func resultLabel(r runner.Result) string {
	switch {
	case r.Status == runner.History && r.Verdict == runner.Differs:
		return "differ"
	case r.Status == runner.History, r.Status == "":
		return string(r.Verdict)
	}
	return string(r.Status)
}

// cellLabel is resultLabel for a cell that may be empty.
func cellLabel(r *runner.Result) string {
	if r == nil {
		return "missing"
	}
	return resultLabel(*r)
}

func columnTitle(column runner.Column) string {
	title := fmt.Sprintf("Node %s (%s)", column.Node, column.Oracle)
	if column.Against != "" {
		title += " against Node " + column.Against
	}
	return title
}

func subjectName(subject oracle.Identity) string {
	return cmp.Or(strings.TrimSpace(subject.Name+" "+shortVersion(subject)), "the subject")
}

// shortVersion leaves out the name and the build's details that a runtime such as deno prints around its version.
func shortVersion(subject oracle.Identity) string {
	version, _, _ := strings.Cut(strings.TrimPrefix(subject.Version, path.Base(subject.Name)+" "), " (")
	return version
}

func timestamp(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") }

// splitCauses sets apart the class of wording and print format, which is ranked last.
func splitCauses(all []runner.Cause) (faults, wording []runner.Cause) {
	if at := slices.IndexFunc(all, func(c runner.Cause) bool { return c.Severity == runner.Cosmetic }); at >= 0 {
		return all[:at], all[at:]
	}
	return all, nil
}

func causeFacts(c runner.Cause) string {
	return fmt.Sprintf("%s; a fix would turn %d green", count(len(c.Cases), "case"), c.Green)
}
