package esm_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"go.uber.org/goleak"

	"github.com/nodediff/nodediff/impl/gonode"
)

// Agreement with Node is the business of the cases. These specs cover what they cannot show.
func TestESM(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "esm")
}

// program is a set of files, with main.mjs as its entry.
type program map[string]string

func (p program) run(ctx context.Context, release string) (string, error) {
	files := fstest.MapFS{}
	for name, text := range p {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	var out strings.Builder
	node, err := gonode.New(gonode.Options{FS: files, Stdout: &out, Release: release})
	if err != nil {
		return "", err
	}
	defer node.Close()
	err = node.Run(ctx, "/main.mjs")
	return strings.TrimSpace(out.String()), err
}

// tree is a graph in which each module has up to width imports, and which prints its own size.
func tree(size, width int) program {
	p := program{"main.mjs": `import size from "./0.mjs"; console.log(size)`}
	for i := range size {
		imports, sum := "", "1"
		for child := i*width + 1; child <= i*width+width && child < size; child++ {
			imports += fmt.Sprintf(`import n%d from "./%[1]d.mjs";`, child)
			sum += fmt.Sprintf(" + n%d", child)
		}
		p[fmt.Sprint(i, ".mjs")] = imports + "export default " + sum
	}
	return p
}

func withHooks(hooks, main string) program {
	return program{
		"hooks.mjs": hooks,
		"main.mjs":  `import { register } from "node:module"; register("./hooks.mjs", import.meta.url);` + main,
	}
}

var _ = BeforeEach(func() {
	before := goleak.IgnoreCurrent()
	DeferCleanup(func() {
		Expect(goleak.Find(before, goleak.IgnoreAnyFunction("github.com/onsi/ginkgo/v2/internal.(*Suite).runNode"),
			goleak.IgnoreAnyFunction("github.com/onsi/ginkgo/v2/internal.(*Suite).runNode.func3"))).To(Succeed())
	})
})

var _ = Describe("A graph", func() {
	DescribeTable("loads",
		func(release string, size, width int) {
			Expect(tree(size, width).run(context.Background(), release)).To(Equal(fmt.Sprint(size)))
		},
		Entry("as a chain 2,000 deep, depth first", "24", 2000, 1),
		Entry("as a chain 2,000 deep, by levels", "20", 2000, 1),
		Entry("with 500 imports in one module", "24", 501, 500),
	)

	It("reports the first broken file, whichever was compiled first", func() {
		p := tree(200, 2)
		p["127.mjs"], p["2.mjs"] = "first broken", "second broken too"
		_, err := p.run(context.Background(), "24")
		Expect(err).To(MatchError(ContainSubstring("Unexpected identifier 'broken'")))
		p["127.mjs"] = "let first, first"
		_, err = p.run(context.Background(), "24")
		Expect(err).To(MatchError(ContainSubstring("'first' has already been declared")))
	})

	It("runs a hook's text, not what was compiled ahead from the file", func() {
		p := program{
			"main.mjs": `import { registerHooks } from "node:module";
				await import("./fails.mjs").catch(() => {});
				registerHooks({ load: (url, _, next) => ({ ...next(url), source: "console.log('hook')" }) });
				await import("./file.mjs");`,
			"fails.mjs": `import "./absent.mjs"; import "./file.mjs";`,
			"file.mjs":  `console.log("file")`,
		}
		Expect(p.run(context.Background(), "24")).To(Equal("hook"))
	})

	DescribeTable("refuses by name",
		func(file string) {
			_, err := program{"main.mjs": `import "./` + file + `"`, file: ""}.run(context.Background(), "26")
			Expect(err).To(MatchError(ContainSubstring("is not supported by gonode")))
		},
		Entry("a native addon", "a.node"),
	)
})

var _ = Describe("The hooks' realm", func() {
	It("ends with the program, even if a timer is pending there", func() {
		p := withHooks(`setInterval(() => {}, 1e6)`, `console.log("done")`)
		Expect(p.run(context.Background(), "24")).To(Equal("done"))
	})

	It("passes on what a hook prints", func() {
		p := withHooks(`export function initialize() { console.log("from", { the: "hook" }) }`, "")
		Expect(p.run(context.Background(), "24")).To(Equal("from { the: 'hook' }"))
	})

	DescribeTable("stops inside an endless hook when the context ends",
		func(release string) {
			ctx, cancel := context.WithCancel(context.Background())
			defer cancel()
			node, err := gonode.New(gonode.Options{
				FS: fstest.MapFS{}, Release: release, Stdout: onWrite(cancel),
			})
			Expect(err).NotTo(HaveOccurred())
			defer node.Close()
			hooks := `data:text/javascript,import fs from "fs"; export function resolve() { fs.writeSync(1, "x"); for (;;); }`
			err = node.RunSource(ctx, fmt.Sprintf(`require("module").register(%q); import("anything")`, hooks))
			Expect(err).To(MatchError(context.Canceled))
		},
		Entry("while the program blocks on it", "24"),
		Entry("while the program waits for it", "22"),
	)
})

type onWrite func()

func (fn onWrite) Write(data []byte) (int, error) {
	fn()
	return len(data), nil
}

func BenchmarkThousandModules(b *testing.B) {
	p := tree(1000, 2)
	for b.Loop() {
		if _, err := p.run(b.Context(), "24"); err != nil {
			b.Fatal(err)
		}
	}
}
