package reduce_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/tools/reduce"
	"github.com/nodediff/nodediff/oracle"
)

func TestReduce(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Reduce")
}

type side func(c *cases.Case) oracle.Observation

func (s side) Observe(ctx context.Context, c *cases.Case) (*oracle.Observation, error) {
	o := s(c)
	return &o, ctx.Err()
}

// toy interprets a tiny language: "load './file'", "say text", and "who", which says its name. Braces must balance.
func toy(name string) side {
	return func(c *cases.Case) (o oracle.Observation) {
		var load func(file string)
		load = func(file string) {
			text, found := c.Files[file]
			if !found || strings.Count(text, "{") != strings.Count(text, "}") {
				o.Exit, o.Stderr = 1, name+" cannot load\n" // A difference too, but another.
				return
			}
			o.Order = append(o.Order, file)
			for line := range strings.Lines(text) {
				switch verb, rest, _ := strings.Cut(strings.TrimSpace(line), " "); {
				case o.Exit != 0:
				case verb == "load":
					load(strings.Trim(rest, "'")[2:])
				case verb == "say":
					o.Stdout += rest + "\n"
				case verb == "who":
					o.Stdout += name + "\n"
				}
			}
		}
		if len(c.Args) > 0 {
			load(c.Args[len(c.Args)-1])
		}
		return o
	}
}

func find(ctx context.Context, r reduce.Reducer, m cases.Manifest) reduce.Finding {
	GinkgoHelper()
	c, err := cases.New("c", m)
	Expect(err).NotTo(HaveOccurred())
	found, err := r.Find(ctx, c)
	Expect(err).NotTo(HaveOccurred())
	return found
}

func chain() cases.Manifest {
	m := cases.Manifest{Args: []string{"--flag", "f0.js"}, Env: map[string]string{"A": "1"}, Files: map[string]string{}}
	for i := range 40 {
		m.Files[fmt.Sprintf("f%d.js", i)] = fmt.Sprintf("say %d\nload './f%d.js'\n", i, i+1)
	}
	m.Files["f20.js"] += "if {\n  say a\n  who\n}\n"
	m.Files["f40.js"] = "say end\n"
	return m
}

var _ = Describe("Reduce", func() {
	toys := reduce.Reducer{Node: toy("node"), Subject: toy("subject")}

	It("shrinks files, lines and settings, passing over other differences, and edits no input", func(ctx SpecContext) {
		found := find(ctx, toys, chain())
		best, err := toys.Reduce(ctx, found)
		Expect(err).NotTo(HaveOccurred())
		Expect(best.Case.Files).To(Equal(map[string]string{"f20.js": "  who\n"}))
		Expect(best.Case.Args).To(Equal([]string{"f20.js"}))
		Expect(best.Case.Env).To(BeEmpty())
		Expect(found.Case.Manifest).To(Equal(chain()))
	})

	It("removes keys from JSON at any depth and keeps the order of the rest", func(ctx SpecContext) {
		r := reduce.Reducer{Node: toy("node"), Subject: side(func(c *cases.Case) oracle.Observation {
			text := c.Files["package.json"]
			if strings.Contains(text, `"z"`) && strings.Contains(text, `"b"`) {
				return oracle.Observation{Stdout: "wrong\n"}
			}
			return oracle.Observation{}
		})}
		best, err := r.Reduce(ctx, find(ctx, r, cases.Manifest{Files: map[string]string{
			"index.js": "", "package.json": "{\"a\": 1e999 ,\n\"exports\": {\"z\": [1, 2], \"y\": {}, \"b\": 3}, \"c\": 4}",
		}}))
		Expect(err).NotTo(HaveOccurred())
		Expect(strings.Join(strings.Fields(best.Case.Files["package.json"]), "")).To(Equal(`{"exports":{"z":[],"b":3}}`))
	})

	It("keeps both lines of a difference in order", func(ctx SpecContext) {
		r := reduce.Reducer{Node: toy("node"), Subject: side(func(c *cases.Case) oracle.Observation {
			o := toy("node")(c)
			if strings.Contains(o.Stdout, "b\n") {
				o.Stdout = "b\n" + strings.Replace(o.Stdout, "b\n", "", 1)
			}
			return o
		})}
		best, err := r.Reduce(ctx, find(ctx, r, cases.Manifest{Files: map[string]string{
			"index.js": "say a\nsay c\nsay b\nsay d\n",
		}}))
		Expect(err).NotTo(HaveOccurred())
		Expect(best.Case.Files).To(HaveKeyWithValue("index.js", "say a\nsay b\n"))
	})

	It("keeps the worst symptom, though print format differs before it", func(ctx SpecContext) {
		r := reduce.Reducer{Node: toy("node"), Subject: side(func(c *cases.Case) oracle.Observation {
			o := toy("node")(c)
			o.Stdout = strings.NewReplacer("'", `"`, "ERR_A", "ERR_B").Replace(o.Stdout)
			return o
		})}
		best, err := r.Reduce(ctx, find(ctx, r, cases.Manifest{Files: map[string]string{
			"index.js": "say [ 'x' ]\nsay ERR_A\n",
		}}))
		Expect(err).NotTo(HaveOccurred())
		Expect(best.Case.Files).To(HaveKeyWithValue("index.js", "say ERR_A\n"))
	})

	It("gives its best so far when it is interrupted", func(parent SpecContext) {
		ctx, cancel := context.WithCancel(parent)
		defer cancel()
		r := toys
		r.Progress = func(*cases.Case, int) { cancel() }
		best, err := r.Reduce(ctx, find(ctx, r, chain()))
		Expect(err).To(MatchError(context.Canceled))
		Expect(best.Case.Files).To(HaveLen(40))
	})

	It("refuses a difference that does not repeat", func(ctx SpecContext) {
		found := find(ctx, toys, chain())
		_, err := reduce.Reducer{Node: toy("node"), Subject: toy("node")}.Reduce(ctx, found)
		Expect(err).To(MatchError(reduce.ErrUnsteady))
	})
})
