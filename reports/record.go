package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// Recording follows a recorder through a number of cases. Call the function that it returns with the error of Record,
// to print what was recorded.
func (t *Terminal) Recording(recorder *runner.Recorder, total int) (end func(error)) {
	done, recorded := 0, 0
	var disturbed []string
	recorder.Progress = func(c *cases.Case, written oracle.Recording) {
		done++
		t.Progress(done, total)
		if written != nil {
			recorded++
		}
		for _, o := range written {
			if o.Disturbed {
				disturbed = append(disturbed, c.ID)
				break
			}
		}
	}
	return func(err error) {
		t.EndProgress()
		for _, id := range disturbed {
			t.Say("%s: tracing changes the output, so what it shows is unobserved: "+
				"list files whose text or columns it prints under \"unmarked\"", id)
		}
		var sources []string
		for _, node := range recorder.Nodes {
			sources = append(sources, fmt.Sprintf("%s (%s)", node.Version, node.Kind))
		}
		t.Say("Recorded %d of %s from Node %s.", recorded, count(total, "case"), strings.Join(sources, ", "))
		if err == nil && recorded < total {
			t.Say("The others were fresh.")
		}
	}
}

// Versions lists versions of Node, oldest first, and says which are installed and which are pinned.
func (t *Terminal) Versions(versions, installed []string) {
	for _, version := range slices.Compact(slices.SortedFunc(slices.Values(versions), oracle.CompareVersions)) {
		state := "not installed"
		if slices.Contains(installed, version) {
			state = "installed"
		}
		if slices.Contains(pinned.All(), version) {
			state += ", pinned as " + pinned.Major(version)
		}
		t.Say("%-9s %s", version, state)
	}
}
