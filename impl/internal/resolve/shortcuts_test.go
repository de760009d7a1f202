package resolve

import (
	"encoding/json"
	"math/rand/v2"
	"strings"

	whatwg "github.com/nlnwa/whatwg-url/url"
	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/release"
)

// samples joins random pieces into texts, the same on every run.
func samples(count int, pieces ...string) []string {
	random := rand.New(rand.NewPCG(1, 2))
	texts := make([]string, count)
	for i := range texts {
		for range 1 + random.IntN(8) {
			texts[i] += pieces[random.IntN(len(pieces))]
		}
	}
	return texts
}

var _ = ginkgo.Describe("The shortcuts", func() {
	ginkgo.It("join plain paths as the URL parser does", func() {
		r := New(nil, release.Default(), Options{})
		for _, base := range []string{"file:///", "file:///a/b/", "file:///a/b.js"} {
			for _, ref := range samples(2000, "/", ".", "..", "a", "@b", "./", "../") {
				if want, err := whatwg.ParseRef(base, ref); err == nil {
					gomega.Expect(r.join(ref, base)).To(gomega.Equal(want.Href(false)), "%q against %q", ref, base)
				}
			}
		}
	})

	ginkgo.It("turn any path into a URL and back", func() {
		for _, name := range samples(2000, "a", "/b", " ", "%", "%2f", "?", "#", "é", "\\", "\n", "~") {
			gomega.Expect(FilePath(FileURL("/" + name))).To(gomega.Equal("/" + name))
		}
	})

	ginkgo.It("find the fields of every valid JSON object, and survive any other text", func() {
		valid := 0
		for _, body := range samples(50000, `"a":`, `"b":`, `1`, `"}\""`, `[`, `]`, `{`, `}`, `,`, ` `, `"`, `\`) {
			text := "{" + body + "}"
			fields, ok := scanFields(text)
			var want map[string]json.RawMessage
			if json.Unmarshal([]byte(text), &want) != nil || strings.Contains(body, `\"":`) {
				continue
			}
			valid++
			got := map[string]json.RawMessage{}
			for _, f := range fields {
				got[unquote(`"`+f.key+`"`)] = json.RawMessage(f.raw)
			}
			gomega.Expect(ok).To(gomega.BeTrue(), text)
			gomega.Expect(got).To(gomega.Equal(want), text)
		}
		gomega.Expect(valid).To(gomega.BeNumerically(">", 100))
	})
})
