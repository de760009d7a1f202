package bisect

import "github.com/nodediff/nodediff/runner"

// Result says at which releases of Node a case's behaviour changed. "Old" behaviour is that of the older end.
type Result struct {
	Case     string
	Old, New string
	// Parts lists the followed comparisons in which the two ends differ.
	Parts []runner.Comparison
	// Lines has an entry for each release line in the range that has a release to run, oldest first.
	Lines []Line
	// Missing names the releases in the range that could not be had.
	Missing []string
}

// Line is what happened within one major version.
type Line struct {
	Major string
	// Before is the last release with the old behaviour, and After the first without. Either is empty if the line
	// has none. If the change came with the line itself, Before is the last release of the line before.
	Before, After string
	// Change is nil unless there are both.
	Change *Change
}

// Change is how one release differs from the one before it.
type Change struct {
	Before, After *runner.Outcome
	Differs       []runner.Comparison
	// Skipped names the releases between the two that were not run.
	Skipped []string
	// Again lists the comparisons in which the newer end of the search differs from After.
	Again []runner.Comparison
	// Flags lists the --no-experimental-* flags that each bring the old behaviour back.
	Flags []string
}
