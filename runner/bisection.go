package runner

// Bisection says at which releases of Node a case's behaviour changed. "Old" behaviour is that of the older end.
type Bisection struct {
	Case     string
	Old, New string
	// Parts lists the followed comparisons in which the two ends differ.
	Parts []Comparison
	// Lines has an entry for each release line in the range that has a release to run, oldest first.
	Lines []BisectedLine
	// Missing names the releases in the range that could not be had.
	Missing []string
}

// BisectedLine is what happened within one major version.
type BisectedLine struct {
	Major string
	// Before is the last release with the old behaviour, and After the first without. Either is empty if the line
	// has none. If the change came with the line itself, Before is the last release of the line before.
	Before, After string
	// Change is nil unless there are both.
	Change *BisectedChange
}

// BisectedChange is how one release differs from the one before it.
type BisectedChange struct {
	Before, After *Outcome
	Differs       []Comparison
	// Skipped names the releases between the two that were not run.
	Skipped []string
	// Again lists the comparisons in which the newer end of the search differs from After.
	Again []Comparison
	// Flags lists the --no-experimental-* flags that each bring the old behaviour back.
	Flags []string
}
