package runner

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/oracle"
)

// cell is one case on one version, on its way to a verdict.
type cell struct {
	matrix        *Matrix
	c             *cases.Case
	node, subject *oracle.Runtime
	history       bool // The subject is another Node.
	// seen holds what the case's cells have seen so far.
	seen map[sighting]*oracle.Observation

	expected, actual *oracle.Observation
	// These are the runs that were not like the two above.
	expectedAgain, actualAgain *oracle.Observation
	result                     Result
}

// sighting is a runtime's first run of a case, or the one that confirms it.
type sighting struct {
	runtime *oracle.Runtime
	again   bool
}

func (c *cell) look(ctx context.Context, runtime *oracle.Runtime, again bool) (_ *oracle.Observation, err error) {
	s := sighting{runtime, again}
	if c.seen[s] == nil {
		c.seen[s], err = runtime.Observe(ctx, c.c)
	}
	return c.seen[s], err
}

func (c *cell) judge(ctx context.Context) {
	if err := c.decide(ctx); err != nil {
		c.refuse(err)
	}
}

func (c *cell) reset(verdict Verdict) {
	c.result = Result{Case: c.c.ID, Node: c.node.Version, Oracle: c.node.Kind, Verdict: verdict, Differs: []Comparison{}}
}

func (c *cell) refuse(cause error) {
	c.reset(Error)
	c.result.Error = cause.Error()
}

func (c *cell) decide(ctx context.Context) (err error) {
	if reason := c.accepted(acceptSkip); reason != "" {
		c.reset(Skipped)
		c.result.Status, c.result.Reason = Known, reason
		return nil
	}
	if c.expected, err = c.look(ctx, c.node, false); err != nil {
		return err
	}
	if c.expected.Limit != "" && !c.history { // An old Node may well hang where a new one does not.
		return limitError(c.node.Version, c.expected)
	}
	var wavered []Comparison
	if c.matrix.CheckRecordings && c.node.Kind != oracle.Recorded {
		if wavered, err = c.checkRecording(ctx); err != nil {
			return err
		}
	}
	if c.actual, err = c.look(ctx, c.subject, false); err != nil {
		return err
	}
	c.classify(nil)
	r := &c.result
	if len(without(c.gating(), r.Unobserved)) == 0 && !c.history {
		return fmt.Errorf("nothing that --compare names can be observed: %s", r.Why[c.gating()[0]])
	}
	// A trace that is disturbed on the subject alone may mean that the subject is unsteady.
	if r.Fails() || r.Verdict == Differs && c.history || c.actual.Disturbed && !c.expected.Disturbed {
		err = c.confirm(ctx)
	}
	for range c.matrix.Reruns {
		if err == nil && r.Fails() && r.Verdict == Differs && c.actual.Limit == "" && c.expectedAgain == nil {
			delete(c.seen, sighting{c.subject, true})
			err = c.confirm(ctx)
		}
	}
	if wavered != nil && r.Verdict == Match {
		c.flake(SideNode, wavered)
	}
	if reason := cmp.Or(c.accepted(acceptFlaky), c.acceptedRerun()); reason != "" && r.Fails() {
		r.Status, r.Reason = Known, reason
	} else if reason != "" && r.Status == Fixed { // A flaky case matches now and then.
		r.Status, r.Reason = "", ""
	}
	return err
}

// accepted returns the reason for which the baseline accepts the case as flaky or skipped, or "".
func (c *cell) accepted(how string) string {
	if b := c.matrix.Baseline; b != nil && !c.history {
		return b.standing(b.key(c.matrix.Subject.Name, c.c.ID, c.c.Dir), c.node.Version, how)
	}
	return ""
}

// acceptedRerun returns the reason of the entry that a flaky subject's second run fits, if its first run differed in
// no further comparison. Nothing that agreed with Node has then been seen to break.
func (c *cell) acceptedRerun() string {
	if c.result.Flaky != SideSubject || c.history {
		return ""
	}
	rerun := *c
	rerun.actual = c.actualAgain
	if rerun.classify(nil); rerun.result.Status != Known || len(without(c.result.Differs, rerun.result.Differs)) > 0 {
		return ""
	}
	return rerun.result.Reason
}

func limitError(version string, o *oracle.Observation) error {
	advice := "make the case smaller"
	if o.Limit == "time" {
		advice = `make the case end, or raise its "timeout"`
	}
	return fmt.Errorf("real Node %s was stopped at the %s limit: %s", version, o.Limit, advice)
}

// checkRecording returns the comparisons in which Node departed from its recording, if it then agreed with it in a
// second run. That run is the one to judge by.
func (c *cell) checkRecording(ctx context.Context) (wavered []Comparison, err error) {
	recording, err := oracle.ReadRecording(c.c)
	if err != nil {
		return nil, err
	}
	recorded := recording[c.node.Version]
	if recorded == nil {
		return nil, fmt.Errorf("no recording of Node %s to check: run `nodediff record`", c.node.Version)
	}
	if wavered = Compare(recorded, c.expected).Differs; wavered == nil {
		return nil, nil
	}
	again, err := c.look(ctx, c.node, true)
	if err != nil {
		return nil, err
	}
	if Compare(recorded, again).Differs != nil {
		return nil, fmt.Errorf("real Node differs from the recording in %v: make the case deterministic, then run "+
			"`nodediff record --force`", wavered)
	}
	c.expected, c.expectedAgain = again, c.expected
	return wavered, nil
}

// gating returns the comparisons that decide the verdict.
func (c *cell) gating() []Comparison {
	if c.expected.Limit != "" || c.actual.Limit != "" { // Only exit is compared then, so it cannot be left out.
		return Comparisons()
	}
	return c.matrix.Compare
}

// compare is Compare with the differences that a lenient run lets pass, which its fingerprint leaves out.
func (c *cell) compare(node, subject *oracle.Observation) (d Difference, tolerated []Comparison) {
	if d = Compare(node, subject); c.matrix.Lenient && d.Differs != nil {
		tolerated = newDiagnosis(withLoaded(c.c, node, subject), node, subject).onlyWording(d.Differs)
		d.Fingerprint = only(d.Fingerprint, without(d.Differs, tolerated)...)
	}
	return d, tolerated
}

// classify compares the two observations in all but the excused comparisons, and looks the difference up in the
// baseline.
func (c *cell) classify(excused []Comparison) {
	c.reset(Match)
	d, tolerated := c.compare(c.expected, c.actual)
	r, gating := &c.result, without(c.gating(), slices.Concat(excused, tolerated))
	for _, part := range without(d.Differs, excused) {
		if slices.Contains(gating, part) {
			r.Verdict, r.Differs = Differs, append(r.Differs, part)
		} else {
			r.Ignored = append(r.Ignored, part)
		}
	}
	r.Unobserved, r.Why, r.Parsed, r.Unsteady = d.Unobserved, d.Why, d.Parsed, excused
	for _, part := range d.unrecorded {
		r.Why[part] += ": run `" + oracle.RecordCommand(c.c) + "`"
	}
	if r.Fingerprint = only(d.Fingerprint, gating...); c.history {
		r.Status = History
	} else {
		r.Status, r.Reason = c.matrix.Baseline.status(c.matrix.Subject.Name, c.c, r, gating)
	}
}

// confirm runs both sides again before a difference is blamed on the subject. An unsteady Node excuses the comparisons
// in which it is unsteady, and no others.
func (c *cell) confirm(ctx context.Context) error {
	expected, err := c.look(ctx, c.node, true)
	if err != nil {
		return err
	}
	actual, err := c.look(ctx, c.subject, true)
	if err != nil {
		return err
	}
	first := c.result
	nodeAgain, _ := c.compare(expected, c.actual)
	subjectAgain, _ := c.compare(c.expected, actual)
	var nodeUnsteady, subjectUnsteady, hopeless []Comparison
	for _, part := range c.gating() {
		moved := func(d Difference) bool {
			return only(d.Fingerprint, part) != only(first.Fingerprint, part) &&
				!slices.Contains(d.Unobserved, part) && !slices.Contains(first.Unobserved, part)
		}
		differs := func(d Difference) bool { return slices.Contains(d.Differs, part) }
		if moved(nodeAgain) && expected.Limit == "" {
			nodeUnsteady, c.expectedAgain = append(nodeUnsteady, part), expected
			if slices.Contains(first.Differs, part) && differs(nodeAgain) && differs(subjectAgain) &&
				differs(Compare(expected, actual)) {
				hopeless = append(hopeless, part)
			}
		} else if moved(subjectAgain) {
			subjectUnsteady, c.actualAgain = append(subjectUnsteady, part), actual
		}
	}
	switch {
	case subjectUnsteady != nil && nodeUnsteady != nil:
		c.flake(SideBoth, slices.Concat(nodeUnsteady, subjectUnsteady))
	case subjectUnsteady != nil:
		c.flake(SideSubject, subjectUnsteady)
	case len(without(first.Differs, nodeUnsteady)) > 0 || nodeUnsteady == nil:
		c.classify(nodeUnsteady)
	case hopeless != nil && !c.history:
		return fmt.Errorf("the case can never be judged, as real Node gives another %s on every run: "+
			"make it deterministic, or leave that out with --compare", phrase.Join(hopeless, " and "))
	default:
		c.flake(SideNode, nodeUnsteady)
	}
	return nil
}

func (c *cell) flake(side string, unsteady []Comparison) {
	r := &c.result
	if r.Verdict, r.Flaky, r.Unsteady = Flaky, side, unsteady; !c.history {
		r.Status, r.Reason = "", ""
	}
}
