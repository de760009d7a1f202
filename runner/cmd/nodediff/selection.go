package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/cases"
)

// casesFolder is where a checkout keeps its cases.
const casesFolder = "cases"

var errNoCase = errors.New("no case")

func filterFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("filter", "", "take only the cases whose id matches this regular expression")
}

// selection is the flags that choose among cases.
type selection struct {
	filter, exclude *string
	features        *[]string
}

func selectionFlags(cmd *cobra.Command) selection {
	return selection{
		filterFlag(cmd),
		cmd.Flags().String("exclude", "", "leave out the cases whose id matches this regular expression"),
		cmd.Flags().StringSlice("feature", nil, "take only the cases that list one of these features"),
	}
}

func (s selection) takesAll() bool {
	return *s.filter == "" && *s.exclude == "" && len(*s.features) == 0
}

// load returns at least one case.
func (s selection) load(paths []string) ([]*cases.Case, error) {
	all, err := loadCases(paths, *s.filter)
	if err != nil {
		return nil, err
	}
	return s.narrow(all)
}

// narrow applies all flags but the filter.
func (s selection) narrow(all []*cases.Case) ([]*cases.Case, error) {
	excluded, err := regexp.Compile(*s.exclude)
	if err != nil {
		return nil, fmt.Errorf("--exclude: %w", err)
	}
	if len(*s.features) > 0 {
		if all, err = listing(all, *s.features...); err != nil {
			return nil, fmt.Errorf("--feature: %w", err)
		}
	}
	all = slices.DeleteFunc(all, func(c *cases.Case) bool { return *s.exclude != "" && excluded.MatchString(c.ID) })
	if len(all) == 0 {
		return nil, fmt.Errorf("--exclude %q leaves %w", *s.exclude, errNoCase)
	}
	return all, nil
}

// listing returns the cases that list one of the features. It is an error if no case lists one of them.
func listing(all []*cases.Case, features ...string) (chosen []*cases.Case, err error) {
	var listed []string
	for _, c := range all {
		listed = append(listed, c.Features...)
		if slices.ContainsFunc(c.Features, func(id string) bool { return slices.Contains(features, id) }) {
			chosen = append(chosen, c)
		}
	}
	slices.Sort(listed)
	for _, id := range features {
		if !slices.Contains(listed, id) {
			return nil, fmt.Errorf("none of these cases lists the feature %q: they list [%s]",
				id, strings.Join(slices.Compact(listed), " "))
		}
	}
	return chosen, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// defaultPaths returns ./cases if no path is given and it exists. No paths at all mean the embedded cases.
func defaultPaths(paths []string) []string {
	if len(paths) == 0 && isFolder(casesFolder) {
		return []string{casesFolder}
	}
	return paths
}

// loadCases returns at least one case: those under paths, or with no paths the embedded ones.
func loadCases(paths []string, filter string) (all []*cases.Case, err error) {
	pattern, err := regexp.Compile(filter)
	if err != nil {
		return nil, fmt.Errorf("--filter: %w", err)
	}
	if len(paths) == 0 {
		all, err = cases.Embedded(pattern)
	} else {
		all, err = cases.Load(pattern, paths...)
	}
	switch {
	case err != nil || len(all) > 0:
		return all, err
	case filter != "":
		return nil, fmt.Errorf("%w matches --filter %q: ids are paths under the folder that was named", errNoCase, filter)
	}
	return nil, fmt.Errorf("no case in %s: a case is a folder with case.json, index.js, index.cjs or index.mjs, "+
		"or else a file that --each GLOB matches", strings.Join(paths, ", "))
}

// loadCase returns the one case that name stands for: a folder, or an id among the default cases.
func loadCase(name string) (*cases.Case, error) {
	paths, filter := []string{name}, ""
	if !isFolder(name) {
		paths, filter = defaultPaths(nil), "^"+regexp.QuoteMeta(filepath.ToSlash(filepath.Clean(name)))+"$"
	}
	all, err := loadCases(paths, filter)
	switch {
	case errors.Is(err, errNoCase) && filter != "":
		return nil, fmt.Errorf("case %s not found: give a case's folder, or an id such as cjs/cycle-partial-exports", name)
	case err != nil:
		return nil, err
	case len(all) > 1:
		return nil, fmt.Errorf("%s holds %d cases: name one of them", name, len(all))
	}
	return all[0], nil
}
