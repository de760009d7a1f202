package reports

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"github.com/clipperhouse/uax29/v2/words"
	"golang.org/x/text/unicode/norm"

	"github.com/nodediff/nodediff/reports/internal/align"
)

const (
	// mostChangedLines is how many pairs of lines that differ a diff holds. It counts the rest.
	mostChangedLines = 50_000
	// longestWord is the size in bytes past which a word is compared by its characters.
	longestWord = 40
	// What a unified diff keeps of the equal text on each side of a difference.
	contextLines      = 3
	contextCharacters = 100
)

// diff is two texts aligned, whole and before anything is cut, in the form that every format shows. It is printable.
type diff struct {
	Rows []diffRow `json:"rows"`
	// Omitted counts the pairs of lines that differ after the last row.
	Omitted int `json:"omitted,omitempty"`
}

// diffRow is either a stretch of equal lines, or a line of each side. Such a line is cut into pieces, of which every
// second one differs. It is nil if only the other side has one.
type diffRow struct {
	Same  string   `json:"same,omitempty"`
	Left  []string `json:"left,omitempty"`
	Right []string `json:"right,omitempty"`
}

func newDiff(left, right string) *diff {
	a, b := slices.Collect(strings.Lines(left)), slices.Collect(strings.Lines(right))
	d, done, changed := &diff{Rows: []diffRow{}}, 0, 0
	same := func(end int) {
		if done < end && d.Omitted == 0 {
			d.Rows = append(d.Rows, diffRow{Same: printable(strings.Join(a[done:end], ""))})
		}
	}
	for _, e := range align.Edits(a, b) {
		same(e.Start)
		for i := range max(e.End-e.Start, e.ReplEnd-e.ReplStart) {
			if changed++; changed > mostChangedLines {
				d.Omitted++
			} else {
				d.Rows = append(d.Rows, changedRow(lineAt(a[e.Start:e.End], i), lineAt(b[e.ReplStart:e.ReplEnd], i)))
			}
		}
		done = e.End
	}
	same(len(a))
	return d
}

func lineAt(lines []string, i int) string {
	if i < len(lines) {
		return lines[i]
	}
	return ""
}

// changedRow marks the words in which two lines differ. An empty text is no line.
func changedRow(left, right string) (row diffRow) {
	a, b := split(strings.TrimSuffix(left, "\n")), split(strings.TrimSuffix(right, "\n"))
	done := 0
	for _, e := range align.Edits(a, b) {
		same := printable(strings.Join(a[done:e.Start], ""))
		was, is := reveal(strings.Join(a[e.Start:e.End], ""), strings.Join(b[e.ReplStart:e.ReplEnd], ""))
		row.Left, row.Right, done = append(row.Left, same, was), append(row.Right, same, is), e.End
	}
	rest := printable(strings.Join(a[done:], ""))
	end := func(pieces []string, own, other string) []string {
		switch {
		case own == "":
			return nil
		case !strings.HasSuffix(own, "\n") && strings.HasSuffix(other, "\n"):
			return append(pieces, rest, " (no line break)")
		}
		return append(pieces, rest)
	}
	return diffRow{Left: end(row.Left, left, right), Right: end(row.Right, right, left)}
}

// split cuts a line into words, in any script.
func split(line string) (pieces []string) {
	for each := words.FromString(line); each.Next(); {
		if len(each.Value()) <= longestWord {
			pieces = append(pieces, each.Value())
			continue
		}
		for characters := graphemes.FromString(each.Value()); characters.Next(); {
			pieces = append(pieces, characters.Value())
		}
	}
	return pieces
}

var notASCII = regexp.MustCompile(`[^ -~]`)

// reveal makes two texts that differ look different. It spells them out if they may be drawn alike, as the composed
// and the decomposed é are, and shows the spaces of one that has nothing else.
func reveal(left, right string) (string, string) {
	drawn := func(text string) string {
		return strings.Map(func(r rune) rune {
			if unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
				return -1
			}
			return r
		}, norm.NFKC.String(text))
	}
	alike := drawn(left) == drawn(right) || !norm.NFC.IsNormalString(left) || !norm.NFC.IsNormalString(right)
	show := func(text string) string {
		blank := strings.TrimSpace(text) == ""
		if alike {
			text = notASCII.ReplaceAllStringFunc(text, spell)
		}
		if text = oneLine(text); blank {
			return strings.ReplaceAll(text, " ", "␣")
		}
		return text
	}
	return show(left), show(right)
}

// unified returns the diff as lines that begin with "-", "+" or a space, or with "@" if they stand for others.
func (d *diff) unified() (lines []string) {
	var added []string
	for i, row := range d.Rows {
		if row.Left != nil {
			lines = append(lines, "-"+unifiedLine(row.Left))
		}
		if row.Right != nil {
			added = append(added, "+"+unifiedLine(row.Right))
		}
		if row.Same == "" {
			continue
		}
		var same []string
		for line := range strings.Lines(row.Same) {
			same = append(same, " "+abridge(strings.TrimSuffix(line, "\n")))
		}
		from, to := contextLines*min(i, 1), len(same)-contextLines*min(len(d.Rows)-1-i, 1)
		if to-from > 1 {
			same = slices.Replace(same, from, to, fmt.Sprintf("@@ %d equal lines @@", to-from))
		}
		lines, added = append(append(lines, added...), same...), nil
	}
	if lines = append(lines, added...); d.Omitted > 0 {
		lines = append(lines, fmt.Sprintf("@@ and %s that differ @@", count(d.Omitted, "more line")))
	}
	return lines
}

func unifiedLine(pieces []string) string {
	var line strings.Builder
	for i, piece := range pieces {
		if i%2 == 0 {
			piece = abridge(piece)
		}
		line.WriteString(piece)
	}
	return line.String()
}

// abridge takes the middle out of a long text that both sides have.
func abridge(same string) string {
	text := []rune(same)
	if len(text) <= 4*contextCharacters {
		return same
	}
	return fmt.Sprintf("%s[… %d equal characters …]%s", string(text[:contextCharacters]),
		len(text)-2*contextCharacters, string(text[len(text)-contextCharacters:]))
}

// unifiedDiff returns a diff of two texts, under their names.
func unifiedDiff(leftName, rightName, left, right string) string {
	return fmt.Sprintf("--- %s\n+++ %s\n%s\n", leftName, rightName, strings.Join(newDiff(left, right).unified(), "\n"))
}
