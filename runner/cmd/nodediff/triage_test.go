package main_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/testenv"
)

var _ = Describe("triage", func() {
	It("attributes a fault in the subject, a Node upgrade and an edited case, all of one night", func() {
		p := newProject(files{
			"cases/faulted/index.js":  `echo "${FAULT:-sound}"`,
			"cases/upgraded/index.js": `[ "$VERSION" = 24.17.0 ] && echo new || echo old`,
			"cases/edited/index.js":   "echo same",
			"cases/steady/index.js":   "echo same",
			"cases/known/index.js":    "echo $RUNTIME",
		})
		gonode := filepath.Join(p.dir, "bin/gonode")
		testenv.ShellNode(gonode, "1.0.0")
		testenv.ShellNode(filepath.Join(p.dir, "upgrade/node"), "24.17.0")
		p.write(files{"subject.sh": fmt.Sprintf(`exec '%s' "$@"`, gonode)})
		p.exits(1, "run --subject 'sh subject.sh' --node 24 --out monday")

		p.write(files{
			"subject.sh":            fmt.Sprintf(`FAULT=broken exec '%s' "$@"`, gonode),
			"cases/edited/index.js": "echo $RUNTIME",
		})
		p.exits(1, "run --subject 'sh subject.sh' --node upgrade/node --out tuesday")

		Expect(p.exits(1, "triage monday/run.json tuesday/run.json --out triage")).To(HavePrefix(
			"regression edited on 24.17.0: the case changed\n" +
				"regression faulted on 24.17.0: the subject changed\n" +
				"regression upgraded on 24.17.0: Node changed\nCompared with"))
		Expect(p.read("triage/summary.md")).To(ContainSubstring("`upgraded` on 24.17.0: **Node changed**"))
		Expect(p.read("triage/index.html")).To(ContainSubstring("3 cases regressed"))
		Expect(p.exits(0, "triage tuesday/run.json monday/run.json")).
			To(ContainSubstring("fix        faulted on 24.16.0: the subject changed"))
	})

	DescribeTable("exits 2 and writes nothing, naming the file and the cause, given",
		func(script, cause string) {
			p := newProject(files{"cases/x/index.js": "echo same", "out/notes.txt": "mine"})
			p.exits(0, "run --node 24 --out good")
			finish(p.start("cp good/run.json new.json; "+script), 0)
			Expect(p.exits(2, "triage good/run.json new.json --out out")).To(MatchRegexp(cause))
			Expect(filepath.Join(p.dir, "out/summary.md")).NotTo(BeAnExistingFile())
			Expect(p.read("out/notes.txt")).To(Equal("mine"))
		},
		Entry("a truncated run", "head -c 300 good/run.json > new.json", "new.json.*truncated"),
		Entry("a run of a newer format", `echo '{"format": 2}' > new.json`, "new.json has format 2"),
		Entry("no run", "rm new.json", "new.json: no such file"),
		Entry("a folder with somebody else's page", "echo mine > out/index.html", "index.html was not written by nodediff"),
	)
})

var _ = Describe("the nightly's make targets", func() {
	var p *project
	const site = "reports/out/nightly/site/"
	// The project has the real Makefile, and --old-file keeps it from building over the nodediff under test.
	makes := func(status int, targets string) string {
		GinkgoHelper()
		return finish(p.start("make --old-file=build ORACLE=local NODE=24 SHARDS='1 2' "+targets), status)
	}
	const night = "nightly-shard-1 nightly-shard-2 nightly-report"
	BeforeEach(func() {
		p = newProject(files{"cases/a/index.js": "echo same", "cases/b/index.js": "echo same"})
		root, err := filepath.Abs("../../..")
		Expect(err).NotTo(HaveOccurred())
		p.env = append(p.env, "root="+root)
		finish(p.start(`mkdir bin; ln -s "$nodediff" bin/nodediff; ln -s "$root/Makefile" "$root/.ci" .`), 0)
	})

	It("pass on a first night, and fail on the night of a regression", func() {
		makes(0, night)
		p.write(files{"cases/a/index.js": "echo $RUNTIME"})
		makes(2, night)
		Expect(p.read(site + "summary.md")).To(ContainSubstring("1 case regressed"))
	})

	It("show a lost shard as missing, and a night with no shard as no report", func() {
		makes(0, night)
		finish(p.start("rm -r reports/out/nightly/shards/2"), 0)
		makes(2, "nightly-report")
		Expect(p.read(site + "summary.md")).To(ContainSubstring("Shard 2 is missing"))
		finish(p.start("rm -r reports/out/nightly/shards"), 0)
		makes(2, "nightly-report")
		Expect(filepath.Join(p.dir, site, "index.html")).NotTo(BeAnExistingFile())
		Expect(filepath.Join(p.dir, site, "history.json")).To(BeAnExistingFile())
	})

	DescribeTable("restore the published site",
		func(answer, status int, want OmegaMatcher) {
			if _, err := exec.LookPath("curl"); err != nil {
				testenv.Missing("curl on PATH")
			}
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				w.WriteHeader(answer)
			}))
			defer server.Close()
			makes(status, "nightly-restore SITE_URL="+server.URL+"/")
			Expect(os.ReadDir(filepath.Join(p.dir, site))).To(want)
		},
		Entry("if there is one", http.StatusOK, 0, HaveLen(2)),
		Entry("or start afresh if there is none", http.StatusNotFound, 0, BeEmpty()),
		Entry("but stop if it cannot be read", http.StatusForbidden, 2, BeEmpty()),
	)

	DescribeTable("keep to one issue,",
		func(open, want string) {
			p.write(files{"fake/gh": `#!/bin/sh` + "\n" + `echo "$*" >> calls; [ "$2" != list ] || printf '` + open + `'`})
			finish(p.start(`chmod +x fake/gh; PATH="$PWD/fake:$PATH" make nightly-issue RUN_URL=log`), 0)
			Expect(p.read("calls")).To(MatchRegexp(`\n` + want + `.* --body-file \S+\n$`))
			Expect(p.read("reports/out/nightly/issue.md")).To(ContainSubstring("wrote no report"))
		},
		Entry("opening it if there is none", "", "issue create"),
		Entry("updating the one that is open", "7", "issue edit 7"),
	)
})
