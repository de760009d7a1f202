package runner

import (
	"context"
	"fmt"
	"slices"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
)

// cell is one case on one version, on its way to a verdict.
type cell struct {
	matrix        *Matrix
	c             *cases.Case
	node, subject *oracle.Runtime
	history       bool // The subject is another Node.
	// shared, if not nil, holds what the case's other cells have seen.
	shared map[sighting]*oracle.Observation

	expected, actual *oracle.Observation
	wavered          bool // Node departed from its recording, and agreed with it when run again.
}

// sighting is a runtime's first run of a case, or the one that confirms it.
type sighting struct {
	runtime *oracle.Runtime
	again   bool
}

func (c *cell) look(ctx context.Context, s sighting) (*oracle.Observation, error) {
	if seen := c.shared[s]; seen != nil {
		return seen, nil
	}
	seen, err := s.runtime.Observe(ctx, c.c)
	if err == nil && c.shared != nil {
		c.shared[s] = seen
	}
	return seen, err
}

func (c *cell) judge(ctx context.Context) Result {
	result := Result{Case: c.c.ID, Node: c.node.Version, Oracle: c.node.Kind, Verdict: Match, Differs: []Comparison{}}
	blank := result
	err := c.observe(ctx)
	if err == nil {
		c.classify(&result)
		if c.wavered {
			result.Verdict, result.Flaky, result.Status, result.Reason = Flaky, SideNode, "", ""
		} else if result.Fails() || result.Verdict == Differs && c.history {
			err = c.confirm(ctx, &result)
		}
	}
	if err != nil {
		result = blank
		result.Verdict, result.Error = Error, err.Error()
	}
	return result
}

func (c *cell) observe(ctx context.Context) (err error) {
	if c.expected, err = c.look(ctx, sighting{c.node, false}); err != nil {
		return err
	}
	if c.expected.Limit != "" && !c.history { // An old Node may well hang where a new one does not.
		return limitError(c.node.Version, c.expected)
	}
	if c.matrix.CheckRecordings && c.node.Kind != oracle.Recorded {
		if err := c.checkRecording(ctx); err != nil {
			return err
		}
	}
	c.actual, err = c.look(ctx, sighting{c.subject, false})
	return err
}

func limitError(version string, o *oracle.Observation) error {
	advice := "make the case smaller"
	if o.Limit == "time" {
		advice = `make the case end, or raise its "timeout"`
	}
	return fmt.Errorf("real Node %s was stopped at the %s limit: %s", version, o.Limit, advice)
}

func (c *cell) checkRecording(ctx context.Context) error {
	recording, err := oracle.ReadRecording(c.c)
	if err != nil {
		return err
	}
	recorded := recording[c.node.Version]
	if recorded == nil {
		return fmt.Errorf("no recording of Node %s to check: run `nodediff record`", c.node.Version)
	}
	if steady(recorded, c.expected) {
		return nil
	}
	again, err := c.node.Observe(ctx, c.c)
	if err != nil {
		return err
	}
	if c.wavered = steady(recorded, again); !c.wavered {
		return fmt.Errorf("real Node differs from the recording in %v: make the case deterministic, then run "+
			"`nodediff record --force`", Compare(recorded, c.expected).Differs)
	}
	return nil
}

// gating returns the comparisons that decide the verdict.
func (c *cell) gating() []Comparison {
	if c.expected.Limit != "" || c.actual.Limit != "" { // Only exit is compared then, so it cannot be left out.
		return Comparisons()
	}
	return c.matrix.Compare
}

// classify compares the two observations and looks the difference up in the baseline.
func (c *cell) classify(result *Result) {
	difference, gating := Compare(c.expected, c.actual), c.gating()
	for _, part := range difference.Differs {
		if slices.Contains(gating, part) {
			result.Verdict, result.Differs = Differs, append(result.Differs, part)
		} else {
			result.Ignored = append(result.Ignored, part)
		}
	}
	result.Unobserved, result.Fingerprint = difference.Unobserved, only(difference.Fingerprint, gating)
	if c.history {
		result.Status = History
	} else {
		result.Status, result.Reason = c.matrix.Baseline.status(c.matrix.Subject.Name, c.c, result, gating)
	}
}

// confirm runs both sides again before a difference is blamed on the subject.
func (c *cell) confirm(ctx context.Context, result *Result) error {
	expected, err := c.look(ctx, sighting{c.node, true})
	if err != nil {
		return err
	}
	actual, err := c.look(ctx, sighting{c.subject, true})
	if err != nil {
		return err
	}
	recurs := func(d Difference) bool { return only(d.Fingerprint, c.gating()) == result.Fingerprint }
	switch nodeSteady, subjectSteady := recurs(Compare(expected, c.actual)), recurs(Compare(c.expected, actual)); {
	case nodeSteady && subjectSteady:
		return nil
	case nodeSteady:
		result.Flaky = SideSubject
	case subjectSteady:
		result.Flaky = SideNode
	default:
		result.Flaky = SideBoth
	}
	if result.Verdict = Flaky; !c.history {
		result.Status, result.Reason = "", ""
	}
	return nil
}
