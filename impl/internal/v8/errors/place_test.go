package errors

import (
	"os"

	"github.com/dop251/goja"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// goja often reports the place of something that it evaluated earlier, so any message may meet any place.
var _ = DescribeTable("reading the tree stays inside the text at every offset",
	func(compile func(parse.Source) (*lower.Program, error)) {
		text, err := os.ReadFile("testdata/syntax.txt")
		Expect(err).NotTo(HaveOccurred())
		compiled, err := compile(parse.Source{Name: "a.js", Text: string(text)})
		Expect(err).NotTo(HaveOccurred())
		vm := goja.New()
		e, p := New(vm, peek.Of(vm), release.Default()), &program{Program: compiled}
		for offset := range len(text) + 1 {
			at := place{program: p, offset: offset}
			(&site{place: at}).nameFunction()
			at.appliedTo()
			Expect(at.reported()).To(BeNumerically("<=", offset))
			for _, r := range rules() {
				if f := (&fault{place: at, trace: &trace{}, errors: e, detail: "u"}); r.word != nil {
					r.word(f)
					Expect(f.culprit).To(BeNumerically("<=", len(text)))
				}
			}
		}
	},
	Entry("of a script", lower.Script),
	Entry("of a function body", func(src parse.Source) (*lower.Program, error) { return lower.Function(src, nil) }),
)
