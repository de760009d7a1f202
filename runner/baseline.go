package runner

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle"
)

// Format 1 lacks only the comparison "modules", and so reads as it is.
const baselineFormat = 2

// Baseline is the set of differences that have been accepted, for any number of subjects. The zero value holds
// none, and so does a nil one in a Matrix. It must not be updated while a Matrix runs with it.
type Baseline struct {
	// Root, if set, is a folder of cases. Those under it are listed by their path in it, so that they are found
	// whichever subfolder a run names.
	Root string

	accepted map[baselineKey][]acceptance
}

type baselineKey struct{ subject, id string }

// acceptance is one difference on one line of Node. With accept in place of a fingerprint, it is any difference.
type acceptance struct{ line, fingerprint, accept, reason string }

// The ways in which an entry can accept a case whatever the subject does.
const (
	acceptFlaky = "flaky"
	acceptSkip  = "skip"
)

type baselineJSON struct {
	Format  int             `json:"format"`
	Entries []baselineEntry `json:"entries"`
}

type baselineEntry struct {
	Subject     string   `json:"subject"`
	Case        string   `json:"case"`
	Node        []string `json:"node"`
	Fingerprint string   `json:"fingerprint,omitempty"`
	Accept      string   `json:"accept,omitempty"`
	Reason      string   `json:"reason"`
}

// ParseBaseline reads the content of a baseline file. name appears in errors. Nil data is an empty baseline.
func ParseBaseline(name string, data []byte) (*Baseline, error) {
	b := new(Baseline)
	if data == nil {
		return b, nil
	}
	if err := jsonfile.RefuseNewer(name, data, baselineFormat); err != nil {
		return nil, err
	}
	var file baselineJSON
	if err := jsonfile.DecodeStrict(name, data, &file); err != nil {
		return nil, err
	}
	if file.Format < 1 {
		return nil, fmt.Errorf(`%s is not a baseline: it lacks "format": %d`, name, baselineFormat)
	}
	for i, e := range file.Entries {
		required := []string{e.Subject, e.Case, e.Fingerprint + e.Accept, strings.TrimSpace(e.Reason)}
		if slices.Contains(required, "") || len(e.Node) == 0 {
			return nil, fmt.Errorf("%s: entry %d needs a subject, case, node, fingerprint and reason", name, i+1)
		}
		if e.Accept != "" && (e.Fingerprint != "" || e.Accept != acceptFlaky && e.Accept != acceptSkip) {
			return nil, fmt.Errorf("%s: entry %d: accept must be %q or %q, with no fingerprint",
				name, i+1, acceptFlaky, acceptSkip)
		}
		for _, line := range e.Node {
			b.add(baselineKey{e.Subject, e.Case}, acceptance{pinned.Major(line), e.Fingerprint, e.Accept, e.Reason})
		}
	}
	return b, nil
}

func (b *Baseline) key(subject, id, dir string) baselineKey {
	if b.Root != "" && dir != "" {
		root, _ := filepath.Abs(b.Root) // Without a working folder, Rel fails too.
		dir, _ = filepath.Abs(dir)
		if inside, err := filepath.Rel(root, dir); err == nil && inside != "." && filepath.IsLocal(inside) {
			id = filepath.ToSlash(inside)
		}
	}
	return baselineKey{subject, id}
}

// standing returns the reason of a case's entry that accepts it in the given way on a version's line, or "".
func (b *Baseline) standing(key baselineKey, version, how string) string {
	for _, a := range b.accepted[key] {
		if a.accept == how && a.line == pinned.Major(version) {
			return a.reason
		}
	}
	return ""
}

// Reason returns why a difference of a subject on a case and a line of Node is accepted, or "" if it is not.
func (b *Baseline) Reason(subject, id, line, fingerprint string) string {
	for _, a := range b.accepted[baselineKey{subject, id}] {
		if a.line == line && (a.fingerprint == fingerprint || a.accept != "") {
			return a.reason
		}
	}
	return ""
}

// Add accepts one more such difference.
func (b *Baseline) Add(subject, id, line, fingerprint, reason string) {
	b.add(baselineKey{subject, id}, acceptance{line: line, fingerprint: fingerprint, reason: reason})
}

func (b *Baseline) add(key baselineKey, a acceptance) {
	if b.accepted == nil {
		b.accepted = map[baselineKey][]acceptance{}
	}
	b.accepted[key] = append(b.accepted[key], a)
}

// status returns the status and the reason of a result, counting only the gating comparisons. What is unobserved
// has neither changed nor been fixed.
func (b *Baseline) status(subject string, c *cases.Case, r *Result, gating []Comparison) (Status, string) {
	var status Status
	var reason string
	if r.Verdict == Differs {
		status = New
	}
	if b == nil {
		return status, ""
	}
	for _, a := range b.accepted[b.key(subject, c.ID, c.Dir)] {
		switch fingerprint := only(a.fingerprint, without(gating, r.Unobserved)...); {
		case a.line != pinned.Major(r.Node) || fingerprint == "":
		case fingerprint == r.Fingerprint:
			return Known, a.reason
		case r.Verdict == Differs:
			status, reason = Changed, a.reason
		default:
			status, reason = Fixed, a.reason
		}
	}
	return status, reason
}

// Update accepts the run's differences and its flaky subject, and drops the entries that it shows to be fixed. Entries
// for other subjects, cases and lines stay, as do those of a case that is flaky, skipped, unobserved or an error. A
// case that is already listed keeps its reasons; for any other, ask is called once. If ask fails, the baseline must
// not be written.
func (b *Baseline) Update(run *Run, ask func(Result) (string, error)) error {
	dirs := map[string]string{}
	for _, c := range run.Cases {
		dirs[c.ID] = c.Dir
	}
	before := maps.Clone(b.accepted)
	type cleared struct {
		baselineKey
		line string
	}
	done := map[cleared]bool{}
	for _, r := range run.Results {
		key, line := b.key(run.Subject.Name, r.Case, dirs[r.Case]), pinned.Major(r.Node)
		if r.Status == History || r.Verdict == Error || r.Verdict == Skipped || r.Flaky == SideNode ||
			b.standing(key, line, acceptFlaky)+b.standing(key, line, acceptSkip) != "" {
			continue
		}
		added := acceptance{line: line, fingerprint: r.Fingerprint}
		if r.Verdict == Flaky {
			added = acceptance{line: line, accept: acceptFlaky}
		} else if !done[cleared{key, line}] && before[key] != nil { // Two versions of one line may each add a difference.
			done[cleared{key, line}] = true
			b.accepted[key] = slices.DeleteFunc(slices.Clone(b.accepted[key]), func(a acceptance) bool {
				unobserved := r.Verdict == Match && only(a.fingerprint, slices.Concat(r.Unobserved, r.Ignored)...) != ""
				return a.line == line && !unobserved
			})
		}
		if r.Verdict == Match {
			continue
		}
		added.reason = cmp.Or(closestReason(before[key], line, r.Fingerprint), closestReason(b.accepted[key], line, ""))
		if added.reason == "" {
			var err error
			if added.reason, err = ask(r); err != nil {
				return err
			}
		}
		b.add(key, added)
	}
	return nil
}

// closestReason joins the reasons that a line has, of which a merge may have left several. If it has none, it takes
// another line's, for the same difference if it can.
func closestReason(list []acceptance, line, fingerprint string) string {
	var own []string
	var other string
	for _, a := range list {
		if a.line == line && !slices.ContainsFunc(own, func(have string) bool { return strings.Contains(have, a.reason) }) {
			own = append(own, a.reason)
		} else if other == "" || a.fingerprint == fingerprint {
			other = a.reason
		}
	}
	return cmp.Or(strings.Join(own, " "), other)
}

// Prune drops the entries of the run's subject for cases that the run lacks, unless their folder is still under Root.
// It is for runs of every case.
func (b *Baseline) Prune(run *Run) {
	present := map[baselineKey]bool{}
	for _, c := range run.Cases {
		present[b.key(run.Subject.Name, c.ID, c.Dir)] = true
	}
	maps.DeleteFunc(b.accepted, func(key baselineKey, _ []acceptance) bool {
		_, err := os.Lstat(filepath.Join(b.Root, key.id))
		return key.subject == run.Subject.Name && !present[key] && (b.Root == "" || err != nil)
	})
}

// Write replaces the file at path, atomically. Equal baselines give equal bytes.
func (b *Baseline) Write(path string) error {
	file := baselineJSON{Format: baselineFormat, Entries: []baselineEntry{}}
	for _, key := range slices.SortedFunc(maps.Keys(b.accepted), func(a, b baselineKey) int {
		return cmp.Or(cmp.Compare(a.subject, b.subject), cmp.Compare(a.id, b.id))
	}) {
		var entries []baselineEntry
		for _, a := range slices.Compact(slices.SortedFunc(slices.Values(b.accepted[key]), func(a, b acceptance) int {
			return cmp.Or(oracle.CompareVersions(a.line, b.line), cmp.Compare(a.fingerprint+a.accept, b.fingerprint+b.accept))
		})) {
			at := slices.IndexFunc(entries, func(e baselineEntry) bool {
				return e.Fingerprint == a.fingerprint && e.Accept == a.accept && e.Reason == a.reason
			})
			if at < 0 {
				at = len(entries)
				entries = append(entries, baselineEntry{key.subject, key.id, nil, a.fingerprint, a.accept, a.reason})
			}
			entries[at].Node = append(entries[at].Node, a.line)
		}
		file.Entries = append(file.Entries, entries...)
	}
	return jsonfile.Write(path, file)
}
