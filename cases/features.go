package cases

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/jsonfile"
)

// CatalogueFile lists a suite's features. It lies in a folder above the suite's cases.
const CatalogueFile = "features.json"

// Feature is one thing that a runtime has or lacks, and so one thing to fix.
type Feature struct {
	ID string `json:"id"`
	// Title names the feature in the words of Node's manual. Backticks mark code.
	Title string `json:"title"`
	// Group is the heading that the feature stands under in the support table.
	Group string `json:"group,omitempty"`
	// Link is the http or https address of the feature's documentation.
	Link string `json:"link,omitempty"`
	// Witness is the path, from the catalogue's folder, of a case that needs this feature and little else.
	Witness string `json:"witness"`
	// Needs names the features that this one builds on. They stand before it in the catalogue.
	Needs []string `json:"needs,omitempty"`
	// Flags lists the options of Node's command line that belong to the feature, without their values.
	Flags []string `json:"flags,omitempty"`
	// Enable lists the options that switch the feature on in a Node that has it behind a flag.
	Enable []string `json:"enable,omitempty"`
	// Compare names the comparisons, besides stdout and exit, in which the witness shows the feature.
	Compare []string `json:"compare,omitempty"`
	// Wording says that the feature is only about how a message is worded or a value is printed.
	Wording bool `json:"wording,omitempty"`
	// Case is the witness. Its ID is Witness.
	Case *Case `json:"-"`
}

// Catalogue lists features, the most basic first. It is read-only, and so safe to share. A nil Catalogue is empty.
type Catalogue []*Feature

var featureID = regexp.MustCompile(`^[A-Za-z0-9][\w.-]*$`)

// CatalogueOf returns the catalogue that the cases' features refer to: the nearest features.json above each case's
// folder, or the embedded one for a case that has no folder. It is nil if no case both lists features and has a
// catalogue. The error names every case that lists a feature which its catalogue lacks.
func CatalogueOf(all []*Case) (Catalogue, error) {
	var merged Catalogue
	var problems []error
	loaded := map[string]Catalogue{}
	for _, c := range all {
		root, found := catalogueRoot(c)
		if !found {
			continue
		}
		own, ok := loaded[root]
		if !ok {
			var err error
			if own, err = readCatalogue(root); err != nil {
				return nil, err
			}
			if merged, err = merged.join(own); err != nil {
				return nil, fmt.Errorf("%s: %w", filepath.Join(root, CatalogueFile), err)
			}
			loaded[root] = own
		}
		for _, id := range c.Features {
			if own.Find(id) == nil {
				problems = append(problems, fmt.Errorf("case %s: feature %q is not in %s: add it or check its spelling",
					c.ID, id, filepath.Join(root, CatalogueFile)))
			}
		}
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	return merged, nil
}

// join adds another suite's features. One that is the same in both, as in two copies of a suite, stands once.
func (c Catalogue) join(other Catalogue) (Catalogue, error) {
	for _, f := range other {
		if known := c.Find(f.ID); known == nil {
			c = append(c, f)
		} else if jsonfile.Digest(known, known.Case.Hash()) != jsonfile.Digest(f, f.Case.Hash()) {
			return nil, fmt.Errorf("another suite has another feature %q: run the suites one at a time", f.ID)
		}
	}
	return c, nil
}

// catalogueRoot returns the folder of the catalogue that c refers to. The empty folder is the embedded one.
func catalogueRoot(c *Case) (root string, found bool) {
	if len(c.Features) == 0 || c.Dir == "" {
		return "", len(c.Features) > 0
	}
	for root = c.Dir; ; {
		above := filepath.Join(root, "..")
		here, err := os.Stat(root)
		if parent, parentErr := os.Stat(above); err != nil || parentErr != nil || os.SameFile(here, parent) {
			return "", false
		}
		root = above
		if _, err := os.Stat(filepath.Join(root, CatalogueFile)); err == nil {
			absolute, err := filepath.Abs(root)
			return absolute, err == nil
		}
	}
}

func readCatalogue(root string) (Catalogue, error) {
	var fsys fs.FS = embedded
	if root != "" {
		fsys = os.DirFS(root)
	}
	name := filepath.Join(root, CatalogueFile)
	data, err := fs.ReadFile(fsys, CatalogueFile)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var file struct {
		Note     string    `json:"note"` // For the file's readers.
		Features []Feature `json:"features"`
	}
	if err := jsonfile.DecodeStrict(name, data, &file); err != nil {
		return nil, err
	}
	var catalogue Catalogue
	for i, f := range file.Features {
		if err = catalogue.admit(&f); err == nil {
			f.Case, err = readWitness(&f, fsys, root)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: feature %s: %w", name, cmp.Or(f.ID, fmt.Sprint(i+1)), err)
		}
		catalogue = append(catalogue, &f)
	}
	return catalogue, nil
}

// admit reports why f cannot be the catalogue's next feature. Needs point backwards, so they form no cycle.
func (c Catalogue) admit(f *Feature) error {
	switch {
	case !featureID.MatchString(f.ID):
		return errors.New(`give it an "id" of letters, digits and hyphens`)
	case c.Find(f.ID) != nil:
		return errors.New("it is listed twice: remove one")
	case f.Title == "":
		return errors.New(`give it a "title"`)
	case f.Link != "" && !strings.HasPrefix(f.Link, "https://") && !strings.HasPrefix(f.Link, "http://"):
		return fmt.Errorf("link %q: give an http or https address", f.Link)
	}
	for _, id := range f.Needs {
		if c.Find(id) == nil {
			return fmt.Errorf("it needs %q, which is not listed before it: move that up, or check its spelling", id)
		}
	}
	return nil
}

func readWitness(f *Feature, fsys fs.FS, root string) (*Case, error) {
	if !isCase(fsys, f.Witness) {
		return nil, fmt.Errorf("witness %q is not a case: give its folder's path from this file", f.Witness)
	}
	witness, err := location{id: f.Witness, fsys: fsys, root: root, path: f.Witness}.read()
	if err == nil && witness.OwnFeature() != f.ID {
		err = fmt.Errorf(`witness %s: put %q first in the "features" of its %s`, f.Witness, f.ID, ManifestFile)
	}
	return witness, err
}

// OwnFeature returns the id of the feature that the case shows, or "" if it lists none.
func (m *Manifest) OwnFeature() string {
	if len(m.Features) == 0 {
		return ""
	}
	return m.Features[0]
}

// Find returns the feature of this id, or nil.
func (c Catalogue) Find(id string) *Feature {
	return c.first(func(f *Feature) bool { return f.ID == id })
}

// OfFlag returns the feature that an option such as "--conditions=dev" belongs to or switches on, or nil.
func (c Catalogue) OfFlag(option string) *Feature {
	name, _, _ := strings.Cut(option, "=")
	return c.first(func(f *Feature) bool { return slices.Contains(f.Flags, name) || slices.Contains(f.Enable, name) })
}

func (c Catalogue) first(matches func(*Feature) bool) *Feature {
	if i := slices.IndexFunc(c, matches); i >= 0 {
		return c[i]
	}
	return nil
}

// Needed returns the features of these ids and all that they build on, the most basic first. It skips unknown ids.
func (c Catalogue) Needed(ids ...string) Catalogue {
	var needed Catalogue
	ids = slices.Clone(ids)
	for _, f := range slices.Backward(c) {
		if slices.Contains(ids, f.ID) {
			needed, ids = append(needed, f), append(ids, f.Needs...)
		}
	}
	slices.Reverse(needed)
	return needed
}
