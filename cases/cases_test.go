package cases_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/testenv"
)

type files = map[string]string

func load(tree files) ([]*cases.Case, error) {
	return cases.Load(nil, testenv.Write(filepath.Join(GinkgoT().TempDir(), "mes cas é"), tree))
}

func loadOne(tree files) *cases.Case {
	GinkgoHelper()
	all, err := load(tree)
	Expect(err).NotTo(HaveOccurred())
	Expect(all).To(HaveLen(1))
	return all[0]
}

func ids(all []*cases.Case) (list []string) {
	for _, c := range all {
		list = append(list, c.ID)
	}
	return list
}

var _ = Describe("finding cases", func() {
	DescribeTable("names them",
		func(tree files, want ...string) {
			Expect(load(tree)).To(WithTransform(ids, Equal(want)))
		},
		Entry("by their path, in sorted order", files{"a/z/index.js": "", "a-b/index.mjs": ""}, "a-b", "a/z"),
		Entry("by its name if the folder is itself a case", files{"index.cjs": ""}, "mes cas é"),
		Entry("without looking inside a case", files{"a/index.js": "", "a/node_modules/b/index.js": ""}, "a"),
	)

	DescribeTable("does not pass over",
		func(tree files, message string) {
			tree["other/index.js"] = ""
			_, err := load(tree)
			Expect(err).To(MatchError(ContainSubstring(message)))
		},
		Entry("cases below a helper", files{"index.js": "", "a/case.json": "{}"}, "hides the case a"),
		Entry("a manifest in other letter case", files{"a/Case.json": "{}", "a/index.js": ""}, `"Case.json" is not read`),
		Entry("a manifest that an editor renamed", files{"a/case.json.txt": "{}", "a/b.js": ""}, `it has "case.json.txt"`),
		Entry("a misspelt entry", files{"a/idnex.js": ""}, `it has "idnex.js"`),
		Entry("a recording that has lost its case", files{"a/recorded.json": "{}"}, `it has "recorded.json"`),
	)

	It("follows a symlink to a case, and not one back up", func() {
		dir := testenv.Write(GinkgoT().TempDir(), files{"elsewhere/index.js": "", "suite/a/index.js": ""})
		Expect(os.Symlink("../elsewhere", dir+"/suite/b")).To(Succeed())
		Expect(os.Symlink(".", dir+"/suite/loop")).To(Succeed())
		Expect(cases.Load(nil, dir+"/suite")).To(WithTransform(ids, Equal([]string{"a", "b"})))
	})

	It("tells apart two cases of one name, and takes a folder that is named twice once", func() {
		dir := testenv.Write(GinkgoT().TempDir(), files{"a/x/index.js": "", "b/x/index.js": ""})
		Expect(cases.Load(nil, dir+"/a", dir+"/b", dir+"/a")).To(HaveExactElements(
			HaveField("ID", dir+"/a/x"), HaveField("ID", dir+"/b/x")))
	})

	It("does not read the cases that a filter leaves out", func() {
		dir := testenv.Write(GinkgoT().TempDir(), files{"good/index.js": "", "bad/case.json": "{"})
		Expect(cases.Load(regexp.MustCompile("good"), dir)).To(HaveLen(1))
	})
})

var _ = Describe("reading a case", func() {
	It("accepts a BOM and CRLF in case.json", func() {
		c := loadOne(files{"case.json": "\uFEFF{\r\n\"args\": [\"main\"]\r\n}\r\n", "main.js": ""})
		Expect(c.Args).To(Equal([]string{"main"}))
	})

	It("stages neither case.json nor recorded.json", func() {
		c := loadOne(files{"case.json": "{}", "recorded.json": "r", "index.js": "i"})
		Expect(c.Files).To(Equal(files{"index.js": "i"}))
		Expect(c.Recording).To(BeEquivalentTo("r"))
	})

	It("keeps the folder's symlinks and empty folders, and writes them back", func() {
		dir := testenv.Write(GinkgoT().TempDir(), files{"index.js": "\xff"})
		Expect(os.Symlink("index.js", dir+"/link")).To(Succeed())
		Expect(os.MkdirAll(dir+"/a/empty", 0o755)).To(Succeed())
		all, err := cases.Load(nil, dir)
		Expect(err).NotTo(HaveOccurred())
		Expect(all[0].Files).To(Equal(files{"index.js": "\xff", "a/empty/": ""}))
		Expect(all[0].Symlinks).To(Equal(files{"link": "index.js"}))

		copied := GinkgoT().TempDir()
		Expect(all[0].Write(copied)).To(Succeed())
		Expect(cases.Load(nil, copied)).To(ConsistOf(HaveField("Hash()", all[0].Hash())))
		Expect(all[0].Write(copied)).To(MatchError(ContainSubstring("already exists")))
	})

	DescribeTable("refuses",
		func(manifest, message string) {
			_, err := load(files{"x/case.json": manifest, "x/index.js": ""})
			Expect(err).To(MatchError(ContainSubstring(message)))
		},
		Entry("a trailing comma", "{\n  \"args\": [],\n}", "x/case.json:2:13: trailing comma"),
		Entry("a misspelt key", "{\n  \"arsg\": []\n}", `x/case.json:2:3: unknown key "arsg"`),
		Entry("a key in other letter case", `{"Args": []}`, `unknown key "Args"`),
		Entry("a key that is given twice", `{"env": {}, "env": {}}`, `"env"`),
		Entry("curly quotes", `{“args”: []}`, `use a straight "`),
		Entry("a value of the wrong type", `{"args": "index.js"}`, `"args": found string, expected array`),
		Entry("a comment", "{\n  // Why.\n}", "case.json:2:3: JSON has no comments"),
		Entry("a truncated file", `{"args": [`, "truncated"),
		Entry("text after the object", `{} {}`, "case.json:1:4: unexpected text"),
		Entry("UTF-16", "\xff\xfe{\x00}\x00", "save it as UTF-8"),
		Entry("a missing entry", `{"args": ["mian.js"]}`, `entry "mian.js" not found`),
		Entry("a time limit without a unit", `{"timeout": "10"}`, "give a duration"),
		Entry("a file above the case", `{"files": {"../x": ""}}`, "could lead outside"),
		Entry("an absolute file", `{"files": {"/tmp/x": ""}}`, "could lead outside"),
		Entry("a symlink that is placed outside", `{"symlinks": {"../x": "x"}}`, "could lead outside"),
		Entry("an absolute symlink", `{"symlinks": {"x": "/tmp"}}`, "points outside"),
		Entry("a symlink that climbs out", `{"symlinks": {"a/x": "../../y"}}`, "points outside"),
		Entry("a symlink that climbs out through another", `{"symlinks": {"a": ".", "b": "a/.."}}`, "points outside"),
		Entry("a symlink that climbs out and is named like a folder", `{"symlinks": {"a/": ".."}}`, "points outside"),
		Entry("a symlink under one that is named like a folder", `{"symlinks": {"a/": ".", "a/b": ".."}}`, "lies under"),
		Entry("a file written through a symlink", `{"symlinks": {"a": "."}, "files": {"a/b": ""}}`, "lies under"),
		Entry("a file that is given twice", `{"files": {"index.js": ""}}`, "both in the folder and in case.json"),
		Entry("a working folder outside", `{"cwd": ".."}`, "not a folder inside"),
		Entry("a working folder that is a file", `{"cwd": "index.js"}`, "not a folder inside"),
		Entry("an unmarked file that is not there", `{"unmarked": ["a.js"]}`, `"a.js" not found`),
		Entry("nesting past the limit", `{"files": {"`+strings.Repeat("a/", 64)+`b": ""}}`, "deeper than the limit"),
	)

	It("refuses a case past the size limit without reading it", func() {
		dir := testenv.Write(GinkgoT().TempDir(), files{"index.js": ""})
		Expect(os.Truncate(dir+"/index.js", 1<<30)).To(Succeed())
		Expect(cases.Load(nil, dir)).Error().To(MatchError(ContainSubstring("limit of 256 MiB")))
	})

	It("refuses a case with too many files", func() {
		many := files{"index.js": ""}
		for i := range 50_000 {
			many[strconv.Itoa(i)] = ""
		}
		Expect(cases.New("many", cases.Manifest{Files: many})).Error().To(MatchError(ContainSubstring("50000 files")))
	})

	It("allows a missing entry in a case that is meant to fail, and symlink loops", func() {
		loadOne(files{"case.json": `{"args": ["absent.js"], "tags": ["fails"], "symlinks": {"a": "b", "b": "a"}}`})
	})
})

var _ = DescribeTable("a case's hash",
	func(manifest, source string, same bool) {
		plain := loadOne(files{"index.js": "\xfe"})
		equal := loadOne(files{"case.json": manifest, "index.js": source}).Hash() == plain.Hash()
		Expect(equal).To(Equal(same))
	},
	Entry("ignores what only describes it", `{"title": "t", "tags": ["t"], "timeout": "1s", "env": {}}`, "\xfe", true),
	Entry("follows a byte that is not UTF-8", `{}`, "\xff", false),
	Entry("follows the arguments", `{"args": ["index"]}`, "\xfe", false),
	Entry("follows the environment", `{"env": {"A": ""}}`, "\xfe", false),
	Entry("follows standard input", `{"stdin": "x"}`, "\xfe", false),
	Entry("follows symlinks", `{"symlinks": {"a": "index.js"}}`, "\xfe", false),
	Entry("follows the unmarked files", `{"unmarked": ["index.js"]}`, "\xfe", false),
)

var _ = It("embeds exactly the cases that are on disk", func() {
	onDisk, err := cases.Load(nil, ".")
	Expect(err).NotTo(HaveOccurred())
	embedded, err := cases.Embedded(nil)
	Expect(err).NotTo(HaveOccurred())
	Expect(ids(embedded)).To(Equal(ids(onDisk)))
	for i, c := range onDisk {
		c.Dir = ""
		Expect(embedded[i]).To(Equal(c), "move what go:embed loses into the case.json of %s", c.ID)
	}
})

var _ = It("has no folders inside a vendor folder, which `go install` would leave out", func() {
	Expect(filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		Expect(name).NotTo(MatchRegexp("/vendor/.*/"), `move it into "files" in case.json`)
		return err
	})).To(Succeed())
})
