package reports

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/kballard/go-shellquote"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/tools/reduce"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// NewReduction words a reduction as a bug report that can be filed as it is.
func NewReduction(r *reduce.Reduction) *Document {
	d := newDocument("reduce "+r.Folder, "%s: %s", subjectName(r.Subject), r.Shown.Symptom.Title)
	d.bugReport(r, 2)
	return d
}

// Attempt says that a reduction has reached a smaller case, after running so many.
func (t *Terminal) Attempt(smaller *cases.Case, tried int) {
	t.Say("  attempt %d: %s", tried, caseSize(smaller))
}

func caseSize(c *cases.Case) string {
	lines := 0
	for _, text := range c.Files {
		for range strings.Lines(text) {
			lines++
		}
	}
	return count(len(c.Files), "file") + ", " + count(lines, "line")
}

// bugReport adds the versions, the steps, and each side's command and output, under headings of the given level.
func (d *Document) bugReport(r *reduce.Reduction, level int) {
	subject, c := subjectName(r.Subject), r.Shown.Case
	d.say("%s against Node %s, on %s/%s.", subject, r.Version, runtime.GOOS, runtime.GOARCH)
	if r.Partial {
		d.say("Partial: the reduction was stopped early, and this is its best result so far.")
	}
	d.heading(level, "Steps")
	d.say("In an empty folder:")
	d.code("sh", staging(c))
	if r.Hidden != nil {
		d.say("The difference is in %s, which the program does not print: nodediff's trace shows it.", join(r.Hidden, ", "))
	}
	parts := slices.Concat(r.Visible, r.Hidden)
	expected, actual := runner.Align(r.Shown.Node, r.Shown.Subject)
	d.heading(level, "Expected (Node %s)", r.Version)
	d.code("sh", calling(c, r.NodeCall))
	d.code("", outputs(expected, parts))
	d.heading(level, "Actual (%s)", subject)
	d.code("sh", calling(c, r.SubjectCall))
	d.code("", outputs(actual, parts))
	d.say("In the output, %s stands for the folder. Reduced by nodediff from %s to %s.",
		literal(oracle.Root), caseSize(r.From), caseSize(r.Smallest))
	if r.Folder != "" {
		d.say("The case is in %s, and %s runs it.", literal(r.Folder), literal(r.Command))
	}
}

// staging returns the shell lines that make a case's files, byte for byte, in the working folder.
func staging(c *cases.Case) string {
	var lines []string
	folders := map[string]bool{path.Clean(c.Cwd): true}
	for _, name := range slices.Sorted(maps.Keys(c.Files)) {
		if folders[path.Dir(name)] = true; !strings.HasSuffix(name, "/") {
			lines = append(lines, writing(name, c.Files[name]))
		}
		if strings.HasPrefix(c.Files[name], "#!") {
			lines = append(lines, "chmod +x "+operand(name))
		}
	}
	for _, link := range slices.Sorted(maps.Keys(c.Symlinks)) {
		folders[path.Dir(link)] = true
		lines = append(lines, "ln -s -- "+word(c.Symlinks[link])+" "+word(link))
	}
	delete(folders, ".")
	for _, folder := range slices.Backward(slices.Sorted(maps.Keys(folders))) {
		lines = slices.Insert(lines, 0, "mkdir -p "+operand(folder))
	}
	return cmp.Or(strings.Join(lines, "\n"), "# There are no files.")
}

// writing returns the shell command that makes one file. A here-document can hold only whole lines of plain text.
func writing(name, text string) string {
	if !strings.HasSuffix(text, "\n") || !isPlain(text) {
		return printing(text) + " > " + word(name)
	}
	end := "EOF"
	for strings.Contains(text, end) {
		end += "_"
	}
	return fmt.Sprintf("cat > %s <<'%s'\n%s%[2]s", word(name), end, text)
}

func isPlain(text string) bool { return utf8.ValidString(text) && printable(text) == text }

// printing returns the shell command that prints any bytes.
func printing(text string) string {
	var format strings.Builder
	for i, b := range []byte(text) {
		switch {
		case b == '\n':
			format.WriteString(`\n`)
		case b < ' ' || b > '~' || b == '%' || b == '\\' || b == '-' && i == 0:
			fmt.Fprintf(&format, `\%03o`, b)
		default:
			format.WriteByte(b)
		}
	}
	return "printf " + shellquote.Join(format.String())
}

// word quotes text for a shell. What a page could not show is spelt for printf.
func word(text string) string {
	if !isPlain(text) {
		return `"$(` + printing(text) + `)"`
	}
	return shellquote.Join(text)
}

func operand(name string) string {
	if strings.HasPrefix(name, "-") {
		name = "./" + name
	}
	return word(name)
}

// calling returns the shell command that starts one side in the folder of a case's files, and leaves the shell there.
func calling(c *cases.Case, call oracle.Call) string {
	var words []string
	if c.Stdin != "" {
		words = append(words, printing(c.Stdin), "|")
	}
	if len(call.Env) > 0 {
		words = append(words, "env")
	}
	for _, arg := range slices.Concat(call.Env, call.Argv) {
		pieces := strings.Split(arg, cases.Placeholder)
		for i, piece := range pieces {
			if piece != "" || len(pieces) == 1 {
				pieces[i] = word(piece)
			}
		}
		words = append(words, strings.Join(pieces, `"$CASE"`))
	}
	command := strings.Join(words, " ")
	if c.Cwd != "" {
		command = "(cd " + operand(c.Cwd) + " && " + command + ")"
	}
	if strings.Contains(command, `"$CASE"`) {
		command = "CASE=$(pwd -P)\n" + command
	}
	return command
}

func outputs(o *runner.Outcome, parts []runner.Comparison) string {
	var text strings.Builder
	for _, part := range parts {
		body := strings.TrimSuffix(cmp.Or(o.Text(part), "(none)"), "\n")
		fmt.Fprintf(&text, "%s:\n  %s\n", part, strings.ReplaceAll(body, "\n", "\n  "))
	}
	return text.String()
}
