package runner

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
)

// witness judges runtimes on one feature.
type witness struct {
	*cases.Feature
	flags     []string // What switches on the feature, and those that it builds on.
	recording oracle.Recording
	reference string // The newest recorded version that has the feature.
}

func newWitness(catalogue cases.Catalogue, f *cases.Feature) (_ *witness, err error) {
	w := &witness{Feature: f, flags: enabling(catalogue, f.Case)}
	if w.recording, err = oracle.ReadRecording(f.Case); err != nil {
		return nil, err
	}
	for version, o := range w.recording {
		newer := w.reference == "" || oracle.CompareVersions(version, w.reference) > 0
		if newer && !lacks(f.Case, o) {
			w.reference = version
		}
	}
	if w.reference == "" {
		return nil, errors.New("it succeeds on no recorded Node: record one that has the feature")
	}
	for _, part := range witnessed(f) {
		if !slices.Contains(Comparisons(), part) {
			return nil, fmt.Errorf("its feature names the unknown comparison %q: choose among %v", part, Comparisons())
		}
	}
	return w, nil
}

// try runs the witness on a Node or a subject, and again with its flags if it is refused.
func (w *witness) try(ctx context.Context, runtime *oracle.Runtime, subject bool) (SupportCell, error) {
	if subject {
		runtime = runtime.As(unflagged(w.reference))
	}
	plain, err := runtime.Observe(ctx, w.Case)
	if err != nil {
		return SupportCell{}, err
	}
	cell := SupportCell{Level: w.level(plain), Output: w.show(plain)}
	if w.flags == nil || !lacks(w.Case, plain) {
		return cell, nil
	}
	flagged := w.recording[flaggedVersion(runtime.Version, w.flags)]
	if runtime.Kind != oracle.Recorded {
		flagged, err = runtime.Observe(ctx, withFlags(w.Case, w.flags))
	} else if flagged == nil {
		err = fmt.Errorf("no recording of Node %s with %s: run `%s --node %[1]s`",
			runtime.Version, strings.Join(w.flags, " "), oracle.RecordCommand(w.Case))
	}
	if err == nil && w.level(flagged) == LevelYes {
		cell = SupportCell{Level: LevelFlag, Flags: w.flags, Output: w.show(flagged)}
	}
	return cell, err
}

func (w *witness) level(o *oracle.Observation) Level {
	d := Compare(w.recording[w.reference], o)
	switch judged := func(part Comparison) bool { return slices.Contains(witnessed(w.Feature), part) }; {
	case slices.ContainsFunc(d.Differs, judged):
		return LevelNo
	case slices.ContainsFunc(d.Unobserved, judged):
		return LevelUnobserved
	}
	return LevelYes
}

// show returns what is judged of an observation, and what explains its failure.
func (w *witness) show(o *oracle.Observation) Shown {
	shown, outcome, parts := Shown{}, Normalise(o), witnessed(w.Feature)
	if o.Failed() {
		parts = append(parts, CompareStderr, CompareError)
	}
	for _, part := range parts {
		if text := outcome.Text(part); text != "" {
			shown[part] = text
		}
	}
	return shown
}

// fault runs one of the feature's cases on a subject. It returns "" if that agrees with any Node that has the
// feature, and else the worst symptom against the newest. Wording counts only for a feature that is about wording,
// and a minor symptom only in a comparison that the feature names.
func (w *witness) fault(ctx context.Context, subject *oracle.Runtime, c *cases.Case) (title string, _ error) {
	recording, err := oracle.ReadRecording(c)
	if err != nil {
		return "", err
	}
	versions := slices.SortedFunc(maps.Keys(recording), oracle.CompareVersions)
	if having := slices.DeleteFunc(slices.Clone(versions), func(version string) bool {
		return w.recording[version] == nil || w.level(w.recording[version]) != LevelYes
	}); len(having) > 0 { // Else every Node needs flags, which the case then gives itself.
		versions = having
	}
	got, err := subject.As(unflagged(w.reference)).Observe(ctx, c)
	if err != nil {
		return "", err
	}
	for _, version := range versions {
		symptoms := Diagnose(&c.Manifest, recording[version], got, nil)
		at := slices.IndexFunc(symptoms, func(s Symptom) bool {
			return s.Severity <= Behaviour || s.cosmetic() && w.Wording || slices.Contains(w.Compare, string(s.In))
		})
		if at < 0 {
			return "", nil
		}
		title = symptoms[at].Title
	}
	return title, nil
}
