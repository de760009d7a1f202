package reports

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/kballard/go-shellquote"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
)

// This file spells a case as the shell commands that make and run it.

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
