package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/runner/internal/baselinefile"
)

// eachGlob is the value of --each. Unless it is empty, a command's paths are one folder, and its cases files in that.
type eachGlob string

func eachFlag(cmd *cobra.Command) *eachGlob {
	return (*eachGlob)(cmd.Flags().String("each", "", "make a case of each file in the folder that matches this glob"))
}

// paths returns those that were given, or else the default.
func (g eachGlob) paths(given []string) []string {
	if g != "" && len(given) == 0 {
		return []string{"."}
	}
	return defaultPaths(given)
}

func (g eachGlob) baseline(named string, paths []string) baselinefile.File {
	if g == "" {
		return baselinefile.Find(named, paths...)
	}
	return baselinefile.In(named, paths[0])
}

// load returns at least one case. The command's own files are left out of a shared root.
func (g eachGlob) load(chosen selection, paths []string, own ...string) ([]*cases.Case, error) {
	if g == "" {
		return chosen.load(paths)
	}
	filter, err := regexp.Compile(*chosen.filter)
	if err != nil {
		return nil, fmt.Errorf("--filter: %w", err)
	}
	all, err := g.all(paths, own...)
	if err != nil {
		return nil, err
	}
	if all = slices.DeleteFunc(all, func(c *cases.Case) bool { return !filter.MatchString(c.ID) }); len(all) == 0 {
		return nil, fmt.Errorf("%w matches --filter %q: ids are paths under %s", errNoCase, filter, paths[0])
	}
	return chosen.narrow(all)
}

// loadOne returns the case of a file.
func (g eachGlob) loadOne(file string, paths []string, own ...string) (*cases.Case, error) {
	all, err := g.all(paths, own...)
	if err != nil {
		return nil, err
	}
	file = filepath.Clean(file)
	if at := slices.IndexFunc(all, func(c *cases.Case) bool { return c.Dir == file || c.ID == file }); at >= 0 {
		return all[at], nil
	}
	return nil, fmt.Errorf("%s is not among the files that --each matches in %s: name their folder with --suite",
		file, paths[0])
}

func (g eachGlob) all(paths []string, own ...string) ([]*cases.Case, error) {
	if len(paths) > 1 {
		return nil, errors.New("--each takes one folder: name it alone, and quote the glob to keep the shell from it")
	}
	return cases.Each(paths[0], string(g), own...)
}
