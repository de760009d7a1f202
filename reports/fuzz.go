package reports

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/tools/fuzz"
)

// NewCampaign words a campaign of the fuzzer: a table of its causes, and then a bug report for each. The document
// belongs in the folder that the cases were saved in.
func NewCampaign(c *fuzz.Campaign) *Document {
	d := newDocument(fmt.Sprintln("fuzz", c.Subject.Name, c.Seed),
		"Fuzzing %s with seed %d: %s", c.Subject.Name, c.Seed, count(len(c.Catches), "cause"))
	d.say("%d of %d runs on Node %s. %d ran deep: Node evaluated at least half of their modules. "+
		"%d were set aside because Node disagreed with itself, and %d because it crashed.",
		c.Runs, c.Count*len(c.Versions), strings.Join(c.Versions, ", "), c.Deep, c.Unsteady, c.Crashed)
	if c.Partial {
		d.say("Partial: the command was stopped early, and these are its best results so far.")
	}
	if len(c.Errors) > 0 {
		d.say("%d could not be run. The first was %s: %s", len(c.Errors), c.Errors[0].Case, c.Errors[0].Error)
	}
	if len(c.Catches) == 0 {
		return d
	}
	rows := [][]any{{"", "runs", "severity", "cause", "case"}}
	for i, catch := range c.Catches {
		symptom := catch.Example.Symptom
		var example any = catch.Example.Case.ID
		if name := filepath.Base(catch.Report.Folder); catch.Report.Folder != "" {
			example = anchor{name, filepath.Join(name, cases.ManifestFile)}
		}
		rows = append(rows, []any{i + 1, catch.Runs, symptom.Severity, anchor{symptom.Title, "#" + causeTarget(i)}, example})
	}
	addTable(d, rows)
	d.fold()
	for i, catch := range c.Catches {
		d.target(causeTarget(i))
		d.heading(2, "Cause %d: %s", i+1, catch.Example.Symptom.Title)
		d.bugReport(catch.Report, 3)
	}
	return d
}

func causeTarget(index int) string { return fmt.Sprint("cause-", index+1) }
