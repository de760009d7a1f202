package runner

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/parallel"
	"github.com/nodediff/nodediff/oracle"
)

// Level is how far a runtime supports a feature.
type Level string

// The levels.
const (
	LevelYes        Level = "yes"
	LevelPartly     Level = "partly"     // The witness passes, and some of the feature's other cases do not.
	LevelFlag       Level = "flag"       // The witness passes only with the flags that switch the feature on.
	LevelNo         Level = "no"         // The witness fails.
	LevelUnobserved Level = "unobserved" // What the witness shows could not be seen.
)

// Support is a table of features by runtimes, and the content of support.json.
type Support struct {
	Format  int             `json:"format"`
	Columns []SupportColumn `json:"columns"`
	Rows    []SupportRow    `json:"features"`
	// Unrecorded holds the cases that count for nothing because their recording cannot be used, each with the reason.
	Unrecorded map[string]string `json:"unrecorded,omitempty"`
}

// SupportColumn is a version of Node, or a subject.
type SupportColumn struct {
	oracle.Identity
	Subject bool `json:"subject,omitempty"`
}

// SupportRow is one feature, with a cell for each column.
type SupportRow struct {
	*cases.Feature
	Program CaseInfo `json:"program"`
	// Expected is what the witness did on Reference, the newest recorded Node that has the feature.
	Reference string        `json:"reference"`
	Expected  Shown         `json:"expected"`
	Cells     []SupportCell `json:"cells"`
}

// Shown is what a witness did, as text, by comparison.
type Shown map[Comparison]string

// SupportCell is one feature on one runtime.
type SupportCell struct {
	Level Level `json:"support"`
	// Flags holds the options that the witness was given, at LevelFlag.
	Flags  []string `json:"flags,omitempty"`
	Output Shown    `json:"output"`
	// Of the Cases that show the feature, its witness among them, Passed agree with Node. Failing names the worst
	// symptom of each of the others. Only a subject whose witness passes is given the cases.
	Passed  int               `json:"passed,omitempty"`
	Cases   int               `json:"cases,omitempty"`
	Failing map[string]string `json:"failing,omitempty"`
	// Blocked holds the cases that are not counted, each with the other feature that it needs and the subject lacks.
	Blocked map[string]string `json:"blocked,omitempty"`
}

// SupportMatrix measures the features that a set of cases needs. The caller opens and closes the runtimes.
type SupportMatrix struct {
	// Cases must have a catalogue, and recordings.
	Cases []*cases.Case
	// Nodes are given the witnesses only.
	Nodes    Nodes
	Subjects []*oracle.Runtime
	// Jobs is how many programs run at once. If zero, it is the number of CPUs.
	Jobs int
	// Progress, if not nil, is called by one goroutine at a time. It counts anew for each column's witnesses, and for
	// each subject's cases.
	Progress func(done, total int)
}

// Run fills the table. It fails if any program cannot be run, if a witness lacks its recording, or if ctx ends.
func (m SupportMatrix) Run(ctx context.Context) (*Support, error) {
	features, err := m.Features()
	if err != nil {
		return nil, err
	}
	witnesses := map[string]*witness{}
	table := &Support{Format: Format, Unrecorded: map[string]string{}}
	m.Cases = slices.DeleteFunc(slices.Clone(m.Cases), func(c *cases.Case) bool {
		_, err := oracle.ReadRecording(c)
		if err != nil {
			table.Unrecorded[c.ID] = err.Error()
		}
		return err != nil
	})
	for _, f := range features {
		w, err := newWitness(features, f)
		if err != nil {
			return nil, fmt.Errorf("witness %s: %w", f.Witness, err)
		}
		witnesses[f.ID] = w
		table.Rows = append(table.Rows, SupportRow{
			Feature: f, Program: describe(f.Case), Reference: w.reference, Expected: w.show(w.recording[w.reference]),
		})
	}
	var runtimes []*oracle.Runtime
	for _, node := range m.Nodes {
		runtimes = append(runtimes, node.Runtime)
	}
	slices.SortFunc(runtimes, func(a, b *oracle.Runtime) int { return oracle.CompareVersions(a.Version, b.Version) })
	for i, runtime := range append(runtimes, m.Subjects...) {
		column := supportColumn{&m, features, witnesses, runtime, i >= len(runtimes), map[string]*SupportCell{}}
		if err := column.fill(ctx); err != nil {
			return nil, err
		}
		table.Columns = append(table.Columns, SupportColumn{runtime.Identity, column.subject})
		for at, f := range features {
			table.Rows[at].Cells = append(table.Rows[at].Cells, *column.cells[f.ID])
		}
	}
	return table, nil
}

// Features returns the table's rows: the features that the cases list, and those that these build on.
func (m SupportMatrix) Features() (cases.Catalogue, error) {
	catalogue, err := cases.CatalogueOf(m.Cases)
	if err != nil {
		return nil, err
	}
	listed := map[string]bool{}
	for _, c := range m.Cases {
		for _, id := range c.Features {
			listed[id] = true
		}
	}
	if needed := catalogue.Needed(slices.Collect(maps.Keys(listed))...); needed != nil {
		return needed, nil
	}
	return nil, fmt.Errorf(`these cases have no catalogue: put a %s above them, and list "features" in each %s`,
		cases.CatalogueFile, cases.ManifestFile)
}

// supportColumn is one runtime on its way to its cells.
type supportColumn struct {
	matrix    *SupportMatrix
	features  cases.Catalogue
	witnesses map[string]*witness
	runtime   *oracle.Runtime
	subject   bool
	cells     map[string]*SupportCell
}

func (s supportColumn) fill(ctx context.Context) error {
	var witnesses []*cases.Case
	for _, f := range s.features {
		witnesses, s.cells[f.ID] = append(witnesses, f.Case), new(SupportCell)
	}
	err := s.each(ctx, witnesses, func(c *cases.Case) (err error) {
		*s.cells[c.OwnFeature()], err = s.witnesses[c.OwnFeature()].try(ctx, s.runtime, s.subject)
		return err
	})
	if err != nil || !s.subject {
		return err
	}
	var mu sync.Mutex
	return s.each(ctx, s.admit(), func(c *cases.Case) error {
		symptom, err := s.witnesses[c.OwnFeature()].fault(ctx, s.runtime, c)
		mu.Lock()
		defer mu.Unlock()
		if cell := s.cells[c.OwnFeature()]; symptom != "" {
			cell.Level, cell.Failing[c.ID] = LevelPartly, symptom
			cell.Passed--
		}
		return err
	})
}

// admit returns the cases that count for the subject, and enters them in their cells as passed. A case counts for
// its own feature alone, and only if the subject has all that it needs, so that one lack marks one row.
func (s supportColumn) admit() (admitted []*cases.Case) {
	for _, cell := range s.cells {
		if cell.Level == LevelYes {
			cell.Passed, cell.Cases, cell.Failing, cell.Blocked = 1, 1, map[string]string{}, map[string]string{}
		}
	}
	for _, c := range s.matrix.Cases {
		cell := s.cells[c.OwnFeature()]
		if cell == nil || cell.Level != LevelYes || c.Hash() == s.witnesses[c.OwnFeature()].Case.Hash() {
			continue
		}
		needed := suspects(s.features, &c.Manifest)
		if at := slices.IndexFunc(needed, func(f *cases.Feature) bool {
			return !f.Wording && len(f.Compare) == 0 && s.cells[f.ID].Level != LevelYes
		}); at >= 0 {
			cell.Blocked[c.ID] = needed[at].ID
			continue
		}
		admitted, cell.Passed, cell.Cases = append(admitted, c), cell.Passed+1, cell.Cases+1
	}
	return admitted
}

// each works on the cases until one fails.
func (s supportColumn) each(ctx context.Context, all []*cases.Case, work func(*cases.Case) error) error {
	return parallel.Try(ctx, len(all), s.matrix.Jobs, s.matrix.Progress, func(_ context.Context, i int) error {
		if err := work(all[i]); err != nil {
			return fmt.Errorf("case %s: %w", all[i].ID, err)
		}
		return nil
	})
}
