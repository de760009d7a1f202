package runner

import "github.com/nodediff/nodediff/oracle"

// Verdict is what a case showed on one version.
type Verdict string

// The verdicts.
const (
	Match   Verdict = "match"
	Differs Verdict = "differs"
	Flaky   Verdict = "flaky"   // One side disagreed with itself.
	Error   Verdict = "error"   // The case could not be run or judged, or its recording is missing or stale.
	Skipped Verdict = "skipped" // The baseline says not to run the case.
)

// Status is how a result stands to the baseline. It is empty for a plain match, an error, and a flake that the
// baseline does not accept.
type Status string

// The statuses. New and Changed fail a run.
const (
	New     Status = "new"
	Known   Status = "known"
	Changed Status = "changed" // The baseline holds another difference for this case and line.
	Fixed   Status = "fixed"
	History Status = "history" // Node was compared with Node: see Column.Against.
)

// The sides that Result.Flaky can name.
const (
	SideNode    = "node"
	SideSubject = "subject"
	SideBoth    = "both"
)

// Result is one case on one version.
type Result struct {
	Case    string      `json:"case"`
	Node    string      `json:"node"`
	Oracle  oracle.Kind `json:"oracle"`
	Verdict Verdict     `json:"verdict"`
	// Differs lists the differences that count, and Ignored those that Run.Compare or Run.Lenient leaves out.
	Differs []Comparison `json:"differs"`
	Ignored []Comparison `json:"ignored,omitempty"`
	// Unobserved lists the comparisons that could not be made, and Why has the reason for each.
	Unobserved []Comparison          `json:"unobserved,omitempty"`
	Why        map[Comparison]string `json:"why,omitempty"`
	// Parsed is set if the uncaught errors were read out of text, because one side gave no value.
	Parsed bool `json:"parsed,omitempty"`
	// Unsteady lists the comparisons in which a side disagreed with itself.
	Unsteady []Comparison `json:"unsteady,omitempty"`
	// Fingerprint identifies the differences that count.
	Fingerprint string `json:"fingerprint,omitempty"`
	Status      Status `json:"status,omitempty"`
	// Reason is the baseline's, for a known, changed or fixed result.
	Reason string `json:"reason,omitempty"`
	// Flaky names the side that disagreed with itself.
	Flaky string `json:"flaky,omitempty"`
	// Error is the cause of an error verdict.
	Error string `json:"error,omitempty"`
	// Expected (Node's) and Actual (the subject's) are keys of Run.Observations. An error verdict may lack either.
	Expected string `json:"expected,omitempty"`
	Actual   string `json:"actual,omitempty"`
	// ExpectedAgain and ActualAgain are the keys of a side's second run, if that was not like its first.
	ExpectedAgain string `json:"expectedAgain,omitempty"`
	ActualAgain   string `json:"actualAgain,omitempty"`
}

// Fails reports whether the result is a difference or a flaky subject that the baseline does not hold.
func (r *Result) Fails() bool {
	return r.Status == New || r.Status == Changed || r.Status == "" && r.Verdict == Flaky && r.Flaky != SideNode
}
