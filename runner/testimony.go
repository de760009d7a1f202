package runner

import (
	"context"
	"slices"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/parallel"
	"github.com/nodediff/nodediff/oracle"
)

// Testimony is what a feature's witness showed of the subject on one version of Node.
type Testimony struct {
	Feature string `json:"feature"`
	Node    string `json:"node"`
	// Symptoms is empty if the witness passes. Only stdout, exit and the feature's own comparisons count.
	Symptoms []Symptom `json:"symptoms,omitempty"`
	// Ahead is set if the subject has the feature and this Node does not.
	Ahead bool `json:"ahead,omitempty"`
}

// explains reports whether the lack of the feature can be what a symptom comes from. A witness that fails only in
// one of its feature's own comparisons, such as the cache, explains nothing outside it.
func (t Testimony) explains(symptom Symptom) bool {
	return t.failsIn(symptom.In) || t.failsIn(CompareStdout) || t.failsIn(CompareExit)
}

func (t Testimony) failsIn(part Comparison) bool {
	return slices.ContainsFunc(t.Symptoms, func(s Symptom) bool { return s.In == part })
}

func (t Testimony) shows(symptom Symptom) bool {
	return slices.ContainsFunc(t.Symptoms, func(s Symptom) bool { return s.Title == symptom.Title })
}

// hear adds to a run the testimony on the features that its differing cases need, and on those that any case can
// show in a comparison of their own. A witness that is not among the run's cases is run for the purpose.
func (m *Matrix) hear(ctx context.Context, run *Run) {
	type sides struct{ node, subject *oracle.Observation }
	type question struct{ about, node string }
	seen, asked, table := map[question]sides{}, map[question]bool{}, layOut(run)
	for _, row := range table.Rows {
		for _, r := range slices.DeleteFunc(slices.Clone(row.Cells), func(r *Result) bool { return !Judged(r) }) {
			seen[question{row.Hash, r.Node}] = sides{run.Observations[r.Expected].Raw, run.Observations[r.Actual].Raw}
			if subjectDiffers(r) {
				asked[question{"", r.Node}] = true
				for _, f := range suspects(run.Features, &row.Manifest) {
					asked[question{f.ID, r.Node}] = true
				}
			}
		}
	}
	heard := make([]Testimony, len(run.Features)*len(m.Nodes))
	parallel.Each(ctx, len(heard), m.Jobs, func(i int) {
		f, node := run.Features[i/len(m.Nodes)], m.Nodes[i%len(m.Nodes)]
		if !asked[question{f.ID, node.Version}] && (len(f.Compare) == 0 || !asked[question{"", node.Version}]) {
			return
		}
		did, known := seen[question{f.Case.Hash(), node.Version}]
		if !known { // A witness that cannot be run says nothing, and its cases are grouped by symptom.
			did.node, _ = node.Observe(ctx, f.Case)
			did.subject, _ = m.Subject.As(node.Version).Observe(ctx, f.Case)
		}
		if did.node != nil && did.subject != nil {
			heard[i] = testify(f, node.Version, did.node, did.subject)
		}
	})
	run.Testimony = slices.DeleteFunc(heard, func(t Testimony) bool { return t.Feature == "" })
}

// testify returns the zero value if both sides lack the feature.
func testify(f *cases.Feature, version string, node, subject *oracle.Observation) Testimony {
	nodeLacks := lacks(f.Case, node)
	if nodeLacks && subject.Failed() {
		return Testimony{}
	}
	symptoms := slices.DeleteFunc(Diagnose(&f.Case.Manifest, node, subject, witnessed(f)), Symptom.cosmetic)
	if len(symptoms) > 0 && symptoms[0].In.Traced() { // A module that is loaded in another way shows in both caches.
		symptoms = Diagnose(&f.Case.Manifest, node, subject, []Comparison{CompareCache, CompareModules, symptoms[0].In})
	}
	return Testimony{Feature: f.ID, Node: version, Symptoms: symptoms, Ahead: nodeLacks}
}
