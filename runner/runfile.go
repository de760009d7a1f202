package runner

import (
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/oracle"
)

// Format is the version of run.json that this package writes. It reads every earlier one too.
const Format = 2

// Run is the content of run.json: everything that a report or a triage needs, with no reference to other files.
type Run struct {
	Format  int       `json:"format"`
	Started time.Time `json:"started"`
	Seconds float64   `json:"seconds"`
	// Partial is set if the run was interrupted, or was merged with a shard missing.
	Partial bool `json:"partial,omitempty"`
	// Shard is set if this is one shard of a run.
	Shard *Shard `json:"shard,omitempty"`
	// MissingShards numbers the shards that a merge was not given. Their cases have error verdicts.
	MissingShards []int `json:"missingShards,omitempty"`

	Subject oracle.Identity `json:"subject"`
	Columns []Column        `json:"columns"`
	// Compare lists the comparisons that decide verdicts.
	Compare []Comparison `json:"compare"`
	// Lenient is set if wording and print format decide none.
	Lenient bool `json:"lenient,omitempty"`
	// Flags holds what else `nodediff show` must be told to repeat a result, such as --baseline=FILE.
	Flags []string `json:"flags,omitempty"`
	// Causes is in rank order. It follows from the results, the suite's catalogue, and the testimony of its witnesses.
	Causes    []Cause         `json:"causes"`
	Features  cases.Catalogue `json:"features,omitempty"`
	Testimony []Testimony     `json:"testimony,omitempty"`
	// Cases is sorted by id, and Results by case and then in the order of Columns.
	Cases   []CaseInfo `json:"cases"`
	Results []Result   `json:"results"`
	// Observations holds each distinct observation once, under the key by which results refer to it.
	Observations map[string]Evidence `json:"observations"`
	// Sources holds, by name, each file that a case loaded from a shared root. It is nil if the cases share none.
	Sources map[string]string `json:"sources,omitempty"`
}

// Column is one version of Node in a run.
type Column struct {
	// Request is the version as it was asked for, such as "24" or "24-latest".
	Request string      `json:"request"`
	Node    string      `json:"node"`
	Oracle  oracle.Kind `json:"oracle"`
	// Why explains an oracle that was chosen automatically.
	Why string `json:"why,omitempty"`
	// Against is set if the subject does not model this version. It names the neighbouring version of Node that
	// stands in for the subject in this column, whose results then have the status History.
	Against string `json:"against,omitempty"`
}

// CaseInfo is a case as it was run. In its Files, one that is large or not text is replaced by a note.
type CaseInfo struct {
	ID   string `json:"id"`
	Hash string `json:"hash"`
	// Dir is the folder as the command line named it, or empty for an embedded case.
	Dir string `json:"dir,omitempty"`
	cases.Manifest
	// Loaded names the files of Run.Sources that the case loaded, its own first.
	Loaded []string `json:"loaded,omitempty"`
}

// Evidence is an observation as it was made and as it was compared.
type Evidence struct {
	Raw        *oracle.Observation `json:"raw"`
	Normalised *Outcome            `json:"normalised"`
}

// ExitCode is 2 if the run is partial, is empty or has an error verdict; else 1 if a result fails; else 0.
func (r *Run) ExitCode() int {
	switch {
	case r.Partial, len(r.Results) == 0, slices.ContainsFunc(r.Results, func(r Result) bool { return r.Verdict == Error }):
		return 2
	case slices.ContainsFunc(r.Results, func(r Result) bool { return r.Fails() }):
		return 1
	}
	return 0
}

// Write replaces the file at path with the run, atomically.
func (r *Run) Write(path string) error { return jsonfile.Write(path, r) }

// ReadRun reads a run.json. Its errors name the file.
func ReadRun(path string) (*Run, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if err := jsonfile.RefuseNewer(path, data, Format); err != nil {
		return nil, err
	}
	run := new(Run)
	if err := jsonfile.Decode(path, data, run); err != nil {
		return nil, err
	}
	if run.Format < 1 || run.Results == nil {
		return nil, fmt.Errorf("%s is not a run file: name a run.json written by `nodediff run --out`", path)
	}
	for _, result := range run.Results {
		if !slices.Contains([]Verdict{Match, Differs, Flaky, Error, Skipped}, result.Verdict) {
			return nil, fmt.Errorf("%s: case %s has the unknown verdict %q", path, result.Case, result.Verdict)
		}
		for _, key := range []string{result.Expected, result.Actual, result.ExpectedAgain, result.ActualAgain} {
			if evidence := run.Observations[key]; key != "" && (evidence.Raw == nil || evidence.Normalised == nil) {
				return nil, fmt.Errorf("%s: observation %s of case %s is missing", path, key, result.Case)
			}
		}
	}
	if run.Format == 1 {
		run.migrate()
	}
	return run, nil
}

// migrate brings a run of format 1, which knew nothing of ES modules, up to date.
func (r *Run) migrate() {
	r.Format = Format
	if len(r.Compare) == len(comparisons)-1 {
		r.Compare = Comparisons()
	}
	for i := range r.Results {
		if result := &r.Results[i]; result.Verdict != Error {
			result.Why = map[Comparison]string{CompareModules: "the run is of format 1: repeat it with `nodediff run`"}
			for _, part := range result.Unobserved {
				result.Why[part] = "Node: " + whyDisturbed
			}
			result.Unobserved = append(result.Unobserved, CompareModules)
		}
	}
}
