package runner

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/oracle"
)

// Command returns the shell command that reproduces a case's result in a column, from the folder in which the run
// was made.
func (r *Run) Command(c CaseInfo, column Column) string {
	target, nodes := cmp.Or(c.Dir, c.ID), column.Node
	if strings.HasPrefix(target, "-") {
		target = "./" + target
	}
	if strings.Contains(column.Request, "/") {
		nodes = column.Request
	}
	if column.Against != "" {
		nodes += "," + column.Against
	}
	words := []string{"nodediff", "show", target, "--node", nodes, "--oracle", string(column.Oracle)}
	if r.Subject.Command != "" {
		words = append(words, "--subject", r.Subject.Command, "--subject-name", r.Subject.Name)
	} else if r.Subject.Name != "" && r.Subject.Name != oracle.Gonode {
		words = append(words, "--subject", r.Subject.Name)
	}
	if slices.ContainsFunc(Comparisons(), func(part Comparison) bool { return !r.counts(part) }) {
		words = append(words, "--compare", phrase.Join(r.Compare, ","))
	}
	if r.Lenient {
		words = append(words, "--lenient")
	}
	return shellquote.Join(append(words, r.Flags...)...)
}

// counts reports whether a comparison decides the run's verdicts.
func (r *Run) counts(part Comparison) bool {
	return len(r.Compare) == 0 || slices.Contains(r.Compare, part)
}
