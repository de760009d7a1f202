package parse_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// outcome is what stripping one file gave.
type outcome struct{ Code, Error string }

func outcomeOf(source string) outcome {
	code, err := parse.Strip(source, parse.Options{})
	if failure := (*parse.Failure)(nil); errors.As(err, &failure) {
		return outcome{Error: failure.Message}
	}
	return outcome{Code: code}
}

var _ = Describe("A folder of TypeScript", func() {
	It("is stripped as the node on PATH strips it", func() {
		dir := os.Getenv("TYPESCRIPT_CORPUS")
		if dir == "" {
			Skip("set TYPESCRIPT_CORPUS to a folder to compare with Node 24")
		}
		out, err := exec.Command("node", "--no-warnings", "testdata/strip.js", dir).Output()
		Expect(err).NotTo(HaveOccurred())
		var differing []string
		files, refused, size := 0, 0, 0
		for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); files++ {
			var node struct {
				File, Source string
				outcome
			}
			Expect(decoder.Decode(&node)).To(Succeed())
			size += len(node.Source)
			if node.Error != "" {
				refused++
			}
			if ours := outcomeOf(node.Source); ours != node.outcome {
				differing = append(differing, node.File+firstDifference(node.Error+node.Code, ours.Error+ours.Code))
			}
		}
		AddReportEntry("corpus", map[string]int{"files": files, "bytes": size, "refused by Node": refused})
		Expect(files).NotTo(BeZero())
		if len(differing) > 0 {
			Fail(strings.Join(differing, "\n"))
		}
	})
})

func firstDifference(node, ours string) string {
	i := 0
	for i < len(node) && i < len(ours) && node[i] == ours[i] {
		i++
	}
	near := func(text string) string { return strconv.QuoteToASCII(text[max(i-60, 0):min(i+60, len(text))]) }
	return "\n  node: " + near(node) + "\n  ours: " + near(ours)
}
