package reduce

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/kballard/go-shellquote"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
	"github.com/nodediff/nodediff/runner/internal/document"
)

// maxShownFile is the size above which a bug report only names a file.
const maxShownFile = 16 << 10

// Save writes the case into a new folder under dir, numbered if its name is taken, and returns the folder.
func (f Finding) Save(dir string) (string, error) {
	base := filepath.Join(dir, path.Base(f.Case.ID))
	folder := base
	for n := 2; ; n++ {
		if err := os.Mkdir(folder, 0o755); err == nil {
			break
		} else if !os.IsExist(err) {
			return "", err
		}
		folder = fmt.Sprint(base, "-", n)
	}
	c := *f.Case
	if f.Node.Failed() && !c.HasTag(cases.TagFails) { // Or it could not be recorded.
		c.Tags = append(slices.Clone(c.Tags), cases.TagFails)
	}
	return folder, c.Write(folder)
}

// Report adds a bug report to doc, with headings of the given level: versions, command, files, expected and actual.
func (f Finding) Report(doc *document.Document, level int, node string, subject oracle.Identity) {
	name := strings.TrimSpace(strings.TrimSuffix(subject.Name, "@"+subject.Version) + " " + subject.Version)
	if subject.Name == oracle.Gonode { // Its version is whichever it is told to be.
		name = subject.Name + " with GONODE_VERSION=" + pinned.Major(node)
	}
	doc.Say("Node %s against %s. %s.", node, name, f.Symptom)
	doc.Heading(level, "Command")
	doc.Code("sh", command(f.Case))
	doc.Heading(level, "Files")
	for _, file := range slices.Sorted(maps.Keys(f.Case.Files)) {
		if text := f.Case.Files[file]; text == "" || len(text) > maxShownFile || !utf8.ValidString(text) {
			doc.Say("%s (%s)", file, phrase.Count(len(text), "byte"))
		} else {
			doc.Say("%s", file)
			doc.Code("js", text)
		}
	}
	differs := runner.Compare(f.Node, f.Subject).Differs
	doc.Heading(level, "Expected (Node %s)", node)
	doc.Code("", parts(f.Node, differs))
	doc.Heading(level, "Actual (%s)", name)
	doc.Code("", parts(f.Subject, differs))
}

// command returns the shell lines that run a case from its folder.
func command(c *cases.Case) string {
	quote := func(word string) string {
		pieces := strings.Split(word, cases.Placeholder)
		for i, piece := range pieces {
			if piece != "" || len(pieces) == 1 {
				pieces[i] = shellquote.Join(piece)
			}
		}
		return strings.Join(pieces, `"$CASE"`)
	}
	var lines, words []string
	for _, link := range slices.Sorted(maps.Keys(c.Symlinks)) {
		if dir := path.Dir(link); dir != "." {
			lines = append(lines, shellquote.Join("mkdir", "-p", "--", dir))
		}
		lines = append(lines, shellquote.Join("ln", "-s", "--", c.Symlinks[link], link))
	}
	if c.Stdin != "" {
		words = append(words, "printf %s", shellquote.Join(c.Stdin), "|")
	}
	if len(c.Env) > 0 {
		words = append(words, "env")
	}
	for _, name := range slices.Sorted(maps.Keys(c.Env)) {
		words = append(words, quote(name+"="+c.Env[name]))
	}
	words = append(words, "node")
	for _, arg := range c.Args {
		words = append(words, quote(arg))
	}
	run := strings.Join(words, " ")
	if strings.Contains(run, `"$CASE"`) {
		lines = append(lines, "CASE=$PWD")
	}
	if c.Cwd != "" {
		lines = append(lines, shellquote.Join("cd", "--", c.Cwd))
	}
	return strings.Join(append(lines, run), "\n")
}

func parts(o *oracle.Observation, differs []runner.Comparison) string {
	var text strings.Builder
	for _, part := range differs {
		body := strings.TrimSuffix(cmp.Or(runner.Normalise(o).Text(part), "(none)"), "\n")
		fmt.Fprintf(&text, "%s:\n  %s\n", part, strings.ReplaceAll(body, "\n", "\n  "))
	}
	return text.String()
}
