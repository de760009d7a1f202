package runner

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/oracle"
)

// Comparison is one respect in which two runtimes can differ.
type Comparison string

// The comparisons.
const (
	CompareStdout  Comparison = "stdout"
	CompareStderr  Comparison = "stderr" // What the program wrote, and warnings.
	CompareExit    Comparison = "exit"
	CompareError   Comparison = "error"   // The value that nothing caught.
	CompareOrder   Comparison = "order"   // The order in which files were evaluated.
	CompareCache   Comparison = "cache"   // require.cache at exit.
	CompareModules Comparison = "modules" // The ES module cache.
)

// comparison is all that there is to know about one Comparison.
type comparison struct {
	name  Comparison
	title string
	// text is what gets compared, as lines for people to read and diff.
	text func(*Outcome) string
	// symptoms names the ways in which two texts differ: at least one.
	symptoms func(*diagnosis) []Symptom
	// hidden, if not nil, says why one side has nothing to compare with the other, or "" if it has.
	hidden func(side, other *Outcome) string
	// doubt, if not nil, says why equal texts prove nothing, or "" if they do. It is given Node's own outcome.
	doubt func(node *Outcome) string
	// essence, if not nil, returns what identifies a difference, in place of the two texts.
	essence func(node, subject *Outcome) (want, got string)
}

var comparisons = []comparison{
	{name: CompareStdout, title: "stdout", text: stdoutText, symptoms: (*diagnosis).stdout},
	{name: CompareStderr, title: "stderr", text: stderrText, symptoms: (*diagnosis).stderr},
	{name: CompareExit, title: "Exit status", text: endingText, symptoms: (*diagnosis).exit, essence: exitEssence},
	{
		name: CompareError, title: "Uncaught error", text: errorText, symptoms: (*diagnosis).error,
		doubt: errorDoubt, essence: errorEssence,
	},
	{name: CompareOrder, title: "Load order", text: orderText, symptoms: (*diagnosis).order, hidden: noTrace},
	{
		name: CompareCache, title: "require.cache", text: cacheText, symptoms: (*diagnosis).cache,
		hidden: noCache, essence: cacheEssence,
	},
	{name: CompareModules, title: "ES modules", text: modulesText, symptoms: (*diagnosis).modules, hidden: noModules},
}

// The reasons that several places give for what is unobserved.
const (
	whyDisturbed = "tracing changed the output or the exit status"
	whyFormat1   = "the recording is of format 1"
)

// Comparisons returns all of them, in the order in which they are always listed.
func Comparisons() (all []Comparison) {
	for _, entry := range comparisons {
		all = append(all, entry.name)
	}
	return all
}

func (c Comparison) entry() comparison {
	if at := slices.IndexFunc(comparisons, func(entry comparison) bool { return entry.name == c }); at >= 0 {
		return comparisons[at]
	}
	return comparison{name: c, title: string(c), text: func(*Outcome) string { return "" }}
}

// Title names the comparison in a heading.
func (c Comparison) Title() string { return c.entry().title }

// Traced reports whether only a trace shows the comparison, so that running a program by hand does not.
func (c Comparison) Traced() bool { return c.entry().hidden != nil }

// Text returns one part of the outcome as lines for people to read and diff.
func (o *Outcome) Text(part Comparison) string {
	entry := part.entry()
	if entry.hidden != nil {
		if why := entry.hidden(o, o); why != "" {
			return "(unobserved: " + why + ")\n"
		}
	}
	return entry.text(o)
}

func endingText(o *Outcome) string { return o.Ending() + "\n" }

// A program that hangs after other output hangs somewhere else.
func exitEssence(node, subject *Outcome) (want, got string) {
	if subject.Limit == "time" {
		return endingText(node), endingText(subject) + subject.Stdout + subject.Stderr
	}
	return endingText(node), endingText(subject)
}

func stdoutText(o *Outcome) string { return o.Stdout }
func stderrText(o *Outcome) string { return o.Stderr }

func errorText(o *Outcome) string {
	if e := o.Error; e != nil {
		return fmt.Sprintf("name: %s\ncode: %s\nmessage: %s\nat: %s\n%s", e.Name, e.Code, e.Message, e.Frame, e.Details)
	}
	return ""
}

func errorDoubt(node *Outcome) string {
	switch {
	case node.Parsed && node.Probe == 0:
		return whyFormat1
	case node.Parsed:
		return "it gave no value, so only the text of its report was compared"
	case node.Error != nil && node.Error.Partial:
		return "the value is too large or too deep to compare whole"
	}
	return ""
}

// Details count only where they are the difference.
func errorEssence(node, subject *Outcome) (want, got string) {
	want, got = errorText(node), errorText(subject)
	if a, b := cmp.Or(node.Error, &Uncaught{}), cmp.Or(subject.Error, &Uncaught{}); a.Details == b.Details ||
		node.Error == nil || subject.Error == nil {
		return strings.TrimSuffix(want, a.Details), strings.TrimSuffix(got, b.Details)
	}
	return want, got
}

func noTrace(side, _ *Outcome) string {
	switch {
	case side.Limit != "":
		return "it was " + side.Ending()
	case side.Untraced != "":
		return "the probe did not load: " + side.Untraced
	case side.Disturbed:
		return whyDisturbed
	}
	return ""
}

func orderText(o *Outcome) string { return linesOr(o.Order, "(nothing observed)") }

func noCache(side, other *Outcome) string {
	if why := noTrace(side, other); why != "" || side.Cache != nil {
		return why
	}
	return "it ended without an exit event"
}

func cacheText(o *Outcome) string {
	var lines []string
	for _, m := range o.Cache {
		lines = append(lines, fmt.Sprintf("%s: id %q, loaded %t, parent %q, children %q",
			m.Key, m.ID, m.Loaded, m.Parent, m.Children))
	}
	return linesOr(lines, "(empty)")
}

// Where the entries themselves differ, their order is beside the point, and in bun it is random.
func cacheEssence(node, subject *Outcome) (want, got string) {
	sorted := func(text string) string { return strings.Join(slices.Sorted(strings.Lines(text)), "") }
	if want, got = cacheText(node), cacheText(subject); sorted(want) != sorted(got) {
		return sorted(want), sorted(got)
	}
	return want, got
}

func noModules(side, other *Outcome) string {
	hasQuery := func(m oracle.Instance) bool { return strings.ContainsAny(m.URL, "?#") }
	switch why := noTrace(side, other); {
	case why != "":
		return why
	case side.Probe == 0:
		return whyFormat1
	case side.BareURLs && !other.BareURLs && slices.ContainsFunc(other.Modules, hasQuery):
		return "its stack frames lack the query and fragment of a module's URL"
	}
	return ""
}

func modulesText(o *Outcome) string {
	var lines []string
	for _, m := range o.Modules {
		lines = append(lines, fmt.Sprintf("%s: evaluated %d, finished %d", m.URL, m.Evaluated, m.Finished))
	}
	return linesOr(lines, "(none)")
}

func linesOr(lines []string, none string) string {
	return cmp.Or(strings.Join(lines, "\n"), none) + "\n"
}
