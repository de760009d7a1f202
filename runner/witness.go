package runner

import (
	"slices"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
)

// This file is what recording, the support table and causes all know of witnesses.

// lacks reports whether a witness ended as it does on a Node that lacks its feature.
func lacks(witness *cases.Case, o *oracle.Observation) bool {
	return o.Failed() && !witness.HasTag(cases.TagFails)
}

// witnessed returns the comparisons in which a feature's witness is judged.
func witnessed(f *cases.Feature) []Comparison {
	parts := []Comparison{CompareStdout, CompareExit}
	for _, name := range f.Compare {
		parts = append(parts, Comparison(name))
	}
	return parts
}

// enabling returns the flags that switch on what a case is the witness of, or nil if it is no witness.
func enabling(catalogue cases.Catalogue, c *cases.Case) (flags []string) {
	if f := catalogue.Find(c.OwnFeature()); f != nil && f.Case.Hash() == c.Hash() {
		for _, needed := range catalogue.Needed(f.ID) {
			flags = append(flags, needed.Enable...)
		}
	}
	return flags
}

// withFlags returns a case with more flags for Node.
func withFlags(c *cases.Case, flags []string) *cases.Case {
	flagged := *c
	flagged.Args, flagged.Recording = slices.Concat(flags, c.Args), nil
	return &flagged
}

// flaggedVersion is the name under which a witness's recording holds a version with flags, such as
// "10.22.0--experimental-modules". It sorts as a prerelease.
func flaggedVersion(version string, flags []string) string { return version + strings.Join(flags, "") }

func unflagged(version string) string {
	version, _, _ = strings.Cut(version, "--")
	return version
}

// suspects returns the features that a case needs: those of its flags first, as nothing runs without them, and then
// the rest, the most basic first.
func suspects(catalogue cases.Catalogue, c *cases.Manifest) cases.Catalogue {
	var flagged []string
	for _, flag := range c.Flags() {
		if f := catalogue.OfFlag(flag); f != nil {
			flagged = append(flagged, f.ID)
		}
	}
	return slices.Concat(catalogue.Needed(flagged...), catalogue.Needed(c.Features...))
}
