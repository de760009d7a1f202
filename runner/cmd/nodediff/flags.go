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
	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// casesFolder is where a checkout keeps its cases.
const casesFolder = "cases"

var errNoCase = errors.New("no case")

// oracleFlags adds --oracle and --node-source, which every command that runs Node takes, and returns what they set.
func oracleFlags(cmd *cobra.Command) *oracle.Options {
	options := sourceFlag(cmd)
	cmd.Flags().StringVar((*string)(&options.Kind), "oracle", string(oracle.Auto),
		"how to get real Node: auto, container, local or recorded")
	complete(cmd, "oracle", "auto", "container", "local", "recorded")
	return options
}

func sourceFlag(cmd *cobra.Command) *oracle.Options {
	options := &oracle.Options{Log: os.Stderr}
	cmd.Flags().StringVar(&options.Source, "node-source", "",
		"where Node comes from: nodejs.org or conda-forge (default $NODEDIFF_NODE_SOURCE, else nodejs.org)")
	complete(cmd, "node-source", oracle.NodejsOrg, oracle.CondaForge)
	return options
}

func nodesFlag(cmd *cobra.Command) *[]string {
	var majors []string
	for _, release := range pinned.Modelled() {
		majors = append(majors, pinned.Major(release))
	}
	defer complete(cmd, "node", majors...)
	return cmd.Flags().StringSlice("node", majors, "versions of Node: majors, exact versions, 24-latest, or binaries")
}

func subjectFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("subject", oracle.Gonode,
		"the runtime under test: gonode, bun, deno, node@VERSION, or a command line that takes Node's arguments")
}

func jobsFlag(cmd *cobra.Command) *uint {
	return cmd.Flags().UintP("jobs", "j", 0, "how many programs run at once (default: the number of CPUs)")
}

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
		if all, err = cases.Listing(all, *s.features...); err != nil {
			return nil, fmt.Errorf("--feature: %w", err)
		}
	}
	all = slices.DeleteFunc(all, func(c *cases.Case) bool { return *s.exclude != "" && excluded.MatchString(c.ID) })
	if len(all) == 0 {
		return nil, fmt.Errorf("--exclude %q leaves %w", *s.exclude, errNoCase)
	}
	return all, nil
}

// comparisons is the value of --compare: those that were named, in their usual order.
type comparisons []runner.Comparison

func compareFlag(cmd *cobra.Command) *comparisons {
	parts := new(comparisons)
	cmd.Flags().Var(parts, "compare",
		fmt.Sprintf("the comparisons that count, among %v (default: all)", runner.Comparisons()))
	return parts
}

func (c *comparisons) String() string { return "" }
func (c *comparisons) Type() string   { return "list" }

func (c *comparisons) Set(list string) error {
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ' ' }) {
		if *c = append(*c, runner.Comparison(name)); !slices.Contains(runner.Comparisons(), runner.Comparison(name)) {
			return fmt.Errorf("unknown comparison %q: choose among %v", name, runner.Comparisons())
		}
	}
	*c = slices.DeleteFunc(runner.Comparisons(), func(part runner.Comparison) bool { return !slices.Contains(*c, part) })
	return nil
}

func lenientFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("lenient", false, "count error codes and values, but not wording or print format")
}

// given returns those of the named flags that were on the command line, as words for another one.
func given(cmd *cobra.Command, names ...string) (words []string) {
	for _, name := range names {
		if flag := cmd.Flags().Lookup(name); flag != nil && flag.Changed {
			words = append(words, "--"+name+"="+flag.Value.String())
		}
	}
	return words
}

func complete(cmd *cobra.Command, flag string, choices ...string) {
	// This fails only if the flag was never added.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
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
