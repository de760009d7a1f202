package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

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

func checkFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("check-recordings", false, "make it an error if live Node differs from a recording")
}
