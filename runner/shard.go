package runner

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/jsonfile"
)

// Shard is one of Count parts of a run, to which the sorted cases are dealt in turn.
type Shard struct {
	// Index counts from 1.
	Index int `json:"index"`
	Count int `json:"count"`
	// Suite identifies the cases of all the shards, and IDs lists them. Matrix.Run fills in both.
	Suite string   `json:"suite"`
	IDs   []string `json:"ids"`
}

// ParseShard reads a shard written as "1/4".
func ParseShard(text string) (*Shard, error) {
	first, second, _ := strings.Cut(text, "/")
	index, _ := strconv.Atoi(first) // What is not a number gives 0, which is refused below.
	count, _ := strconv.Atoi(second)
	shard := &Shard{Index: index, Count: count}
	if !shard.valid() {
		return nil, fmt.Errorf("shard %q: give a part and a count, from 1/4 to 4/4 for example", text)
	}
	return shard, nil
}

func (s *Shard) valid() bool { return s != nil && s.Index >= 1 && s.Index <= s.Count }

func (s *Shard) deal(all []*cases.Case) (*Shard, []*cases.Case) {
	dealt := &Shard{Index: s.Index, Count: s.Count}
	var own []*cases.Case
	var hashes []string
	for i, c := range all {
		dealt.IDs, hashes = append(dealt.IDs, c.ID), append(hashes, c.Hash())
		if i%s.Count+1 == s.Index {
			own = append(own, c)
		}
	}
	dealt.Suite = jsonfile.Digest(dealt.IDs, hashes)
	return dealt, own
}

// Merge reads the run files of a run's shards and joins them. A shard that is not among them makes the run partial,
// and gives its cases error verdicts. So does, in that column alone, a shard that lacks a latest release which
// another one ran: the release, or its image, may have come out between their starts.
func Merge(paths ...string) (*Run, error) {
	if len(paths) == 0 {
		return nil, errors.New("nothing to merge: name the run.json of each shard")
	}
	var merged *Run
	seen, ran := map[int]string{}, map[int][]Column{}
	for _, path := range paths {
		part, err := ReadRun(path)
		if err != nil {
			return nil, err
		}
		if part.Shard == nil && len(paths) == 1 {
			return part, nil
		}
		if !part.Shard.valid() {
			return nil, fmt.Errorf("%s is not a shard: merge takes runs made with --shard", path)
		}
		if merged == nil {
			merged = part
		} else if cause := mismatch(merged, part); cause != "" {
			return nil, fmt.Errorf("%s and %s are shards of different runs: %s", paths[0], path, cause)
		} else if other, ok := seen[part.Shard.Index]; ok {
			return nil, fmt.Errorf("%s and %s are both shard %d: name each once", other, path, part.Shard.Index)
		} else {
			merged.absorb(part)
		}
		seen[part.Shard.Index], ran[part.Shard.Index] = path, part.Columns
	}
	for index := 1; index <= merged.Shard.Count; index++ {
		merged.markMissing(index, ran[index])
	}
	merged.Shard = nil
	slices.SortFunc(merged.Cases, func(a, b CaseInfo) int { return cmp.Compare(a.ID, b.ID) })
	slices.SortFunc(merged.Results, func(a, b Result) int {
		return cmp.Or(cmp.Compare(a.Case, b.Case), columnOf(merged.Columns, a.Node)-columnOf(merged.Columns, b.Node))
	})
	merged.Causes = NewTable(merged).Causes
	return merged, nil
}

func mismatch(a, b *Run) string {
	switch {
	case a.Subject.Name != b.Subject.Name, a.Subject.Version != b.Subject.Version, a.Subject.Digest != b.Subject.Digest:
		return "their subjects differ"
	case !slices.Equal(fixedVersions(a), fixedVersions(b)):
		return "their versions of Node differ"
	case a.Shard.Suite != b.Shard.Suite:
		return "their cases differ"
	case a.Shard.Count != b.Shard.Count:
		return "their shard counts differ"
	case !slices.Equal(a.Compare, b.Compare), a.Lenient != b.Lenient:
		return "their comparisons differ"
	}
	return ""
}

// fixedVersions lists a run's versions, but for those that were asked for as the latest.
func fixedVersions(r *Run) (versions []string) {
	for _, column := range r.Columns {
		if !strings.HasSuffix(column.Request, "-latest") {
			versions = append(versions, column.Node)
		}
	}
	return versions
}

func columnOf(columns []Column, version string) int {
	return slices.IndexFunc(columns, func(c Column) bool { return c.Node == version })
}

func (r *Run) absorb(part *Run) {
	for _, column := range part.Columns {
		if columnOf(r.Columns, column.Node) < 0 {
			r.Columns = append(r.Columns, column)
		}
	}
	if part.Started.Before(r.Started) {
		r.Started = part.Started
	}
	r.Seconds += part.Seconds
	r.Partial = r.Partial || part.Partial
	r.Cases, r.Results = append(r.Cases, part.Cases...), append(r.Results, part.Results...)
	for _, heard := range part.Testimony {
		same := func(t Testimony) bool { return t.Feature == heard.Feature && t.Node == heard.Node }
		if !slices.ContainsFunc(r.Testimony, same) {
			r.Testimony = append(r.Testimony, heard)
		}
	}
	if r.Observations == nil {
		r.Observations = map[string]Evidence{}
	}
	maps.Copy(r.Observations, part.Observations)
	if r.Sources == nil {
		r.Sources = part.Sources
	}
	maps.Copy(r.Sources, part.Sources)
}

// markMissing gives a shard's cases error verdicts in the columns that it did not run. A lost shard ran none.
func (r *Run) markMissing(index int, ran []Column) {
	problem := "did not run this release: run it and merge again"
	if ran == nil {
		r.Partial, r.MissingShards, problem = true, append(r.MissingShards, index), "is missing: run it and merge again"
	}
	for i := index - 1; i < len(r.Shard.IDs); i += r.Shard.Count {
		id := r.Shard.IDs[i]
		if ran == nil {
			r.Cases = append(r.Cases, CaseInfo{ID: id})
		}
		for _, column := range r.Columns {
			if columnOf(ran, column.Node) < 0 {
				r.Results = append(r.Results, Result{
					Case: id, Node: column.Node, Oracle: column.Oracle, Verdict: Error, Differs: []Comparison{},
					Error: fmt.Sprintf("shard %d/%d %s", index, r.Shard.Count, problem),
				})
			}
		}
	}
}
