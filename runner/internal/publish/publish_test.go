package publish_test

import (
	"archive/tar"
	"compress/gzip"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/runner/internal/publish"
)

func TestPublish(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Publish")
}

type files = map[string]string

func tarball(entries ...tar.Header) string {
	GinkgoHelper()
	file, err := os.Create(filepath.Join(GinkgoT().TempDir(), "p.tgz"))
	Expect(err).NotTo(HaveOccurred())
	defer file.Close()
	zipped := gzip.NewWriter(file)
	archive := tar.NewWriter(zipped)
	const manifest = `{"name": "p"}`
	for _, header := range entries {
		Expect(archive.WriteHeader(&header)).To(Succeed())
	}
	Expect(archive.WriteHeader(&tar.Header{Name: "package/package.json", Size: int64(len(manifest))})).To(Succeed())
	Expect(archive.Write([]byte(manifest))).To(Equal(len(manifest)))
	Expect(archive.Close()).To(Succeed())
	Expect(zipped.Close()).To(Succeed())
	return file.Name()
}

var _ = Describe("Read", func() {
	// Each list is that of `npm pack --dry-run` in npm 11.
	DescribeTable("publishes",
		func(fields string, tree files, want string) {
			dir := testenv.Write(GinkgoT().TempDir(), files{
				"package.json": `{"name": "p"` + fields + "}", "README.md": "", "a.js": "", "lib/a.js": "",
				"lib/a.test.js": "", "node_modules/x/a.js": "", ".git/HEAD": "", ".npmrc": "",
			})
			p, err := publish.Read(testenv.Write(dir, tree))
			Expect(err).NotTo(HaveOccurred())
			Expect(slices.Collect(maps.Keys(p.Own))).To(ConsistOf(strings.Fields("package.json README.md " + want)))
		},
		Entry("all but npm's own exclusions", "", nil, "a.js lib/a.js lib/a.test.js"),
		Entry("what files lists from the root", `, "files": ["./*.{js,mjs}"]`, nil, "a.js"),
		Entry("what files lists and does not take back", `, "files": ["lib/", "!*.test.js"]`, nil, "lib/a.js"),
		Entry("a file that is listed by name, though a pattern takes it back", `, "files": ["a.js", "!*.js"]`, nil, "a.js"),
		Entry("by an extended pattern", `, "files": ["lib/**/!(*.test).@(js|ts)"]`, nil, "lib/a.js"),
		Entry("nothing from a folder that only a pattern names", `, "files": ["l*"]`, nil, ""),
		Entry("no .npmrc, even if it is listed", `, "files": [".npmrc"]`, nil, ""),
		Entry("main and browser, whatever files says", `, "files": [], "main": "lib/a.js", "browser": "a.js"`, nil,
			"a.js lib/a.js"),
		Entry("no main that starts with a dot, but such a command", `, "files": [], "main": "./lib/a.js", "bin": "./a.js"`,
			nil, "a.js"),
		Entry("a folder of commands", `, "files": [], "directories": {"bin": "lib"}`, nil, "lib/a.js lib/a.test.js"),
		Entry("nothing from a folder that is taken back without its files", "", files{".npmignore": "*\n!lib"}, ""),
		Entry("all of an ignored folder that holds main", `, "main": "lib/a.js"`, files{".npmignore": "lib"},
			"a.js lib/a.js lib/a.test.js"),
		Entry("what a folder's own ignore file takes back", "", files{".npmignore": "*.js", "lib/.npmignore": "!a.js"},
			"lib/a.js"),
		Entry("what .gitignore leaves, saved with a BOM and CRLF", "", files{".gitignore": "\ufefflib/\r\n"}, "a.js"),
		Entry("by .npmignore and not .gitignore", "", files{".gitignore": "lib", ".npmignore": "a.js"}, "lib/a.test.js"),
		Entry("by files and not the root's ignore file, but by those below", `, "files": ["lib"]`,
			files{".gitignore": "lib", "lib/.npmignore": "*.test.js"}, "lib/a.js"),
	)

	It("installs what is needed, through links and in two versions, and nothing else", func() {
		dir := testenv.Write(GinkgoT().TempDir(), files{
			"package.json": `{"name": "p", "dependencies": {"a": "1", "b": "1"}, "optionalDependencies": {"c": "1"}}`,

			"node_modules/dev/package.json":                  "{}",
			"node_modules/b/package.json":                    `{"version": "1"}`,
			"node_modules/.pnpm/node_modules/a/package.json": `{"dependencies": {"b": "2"}}`,
			"node_modules/.pnpm/node_modules/b/package.json": `{"version": "2", "dependencies": {"a": "1"}}`,
		})
		Expect(os.Symlink(".pnpm/node_modules/a", dir+"/node_modules/a")).To(Succeed())
		p, err := publish.Read(dir)
		Expect(err).NotTo(HaveOccurred())
		Expect(p.Tree).To(And(HaveLen(4),
			HaveKeyWithValue("node_modules/b/package.json", ContainSubstring(`"1"}`)),
			HaveKeyWithValue("node_modules/a/node_modules/b/package.json", ContainSubstring(`"2"`))))
	})

	It("takes an old dependency's package.json, in Latin-1 and with fields of other types", func() {
		p, err := publish.Read(testenv.Write(GinkgoT().TempDir(), files{
			"package.json": `{"name": "p", "dependencies": {"a": "1"}, "peerDependencies": {"b": "1"},
				"peerDependenciesMeta": {"b": {"optional": true}}}`,
			"node_modules/a/package.json": "{\"author\": \"Ren\xe9\", \"dependencies\": [], \"files\": \"\"}",
		}))
		Expect(err).NotTo(HaveOccurred())
		Expect(p.Tree).To(HaveKey("node_modules/a/package.json"))
	})

	It("takes a tarball's files without their top folder", func() {
		p, err := publish.Read(tarball(tar.Header{Name: "package/lib/a.js"}))
		Expect(err).NotTo(HaveOccurred())
		Expect(p.Tree).To(And(HaveLen(2), HaveKey("node_modules/p/lib/a.js")))
	})

	DescribeTable("refuses a tarball with",
		func(entry tar.Header) {
			Expect(publish.Read(tarball(entry))).Error().To(MatchError(ContainSubstring("leads outside")))
		},
		Entry("a path that climbs out", tar.Header{Name: "package/../other.js"}),
		Entry("an absolute path", tar.Header{Name: "/package/a.js"}),
		Entry("a link that points out", tar.Header{Name: "package/a", Typeflag: tar.TypeSymlink, Linkname: "../b"}),
	)

	DescribeTable("names the cause for",
		func(tree files, source, cause string) {
			dir := testenv.Write(GinkgoT().TempDir(), tree)
			Expect(publish.Read(filepath.Join(dir, source))).Error().To(MatchError(ContainSubstring(cause)))
		},
		Entry("a folder with no package.json", nil, "", "no package.json"),
		Entry("a file that is no tarball", files{"a.tgz": "plain text here"}, "a.tgz", "not a tarball"),
		Entry("a name that is a path", files{"package.json": `{"name": "../p"}`}, "", `"name"`),
		Entry("a dependency that is not installed",
			files{"package.json": `{"name": "p", "dependencies": {"absent-dependency": "1"}}`}, "", "not installed"),
	)
})
