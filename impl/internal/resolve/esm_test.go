package resolve_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing/fstest"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/resolve"
)

// tree is a file system in memory. Contents that start with "-> " make a symbolic link.
type tree map[string]string

func (t tree) mapFS() fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range t {
		files[name[1:]] = &fstest.MapFile{Data: []byte(text)}
		if target, ok := strings.CutPrefix(text, "-> "); ok {
			files[name[1:]] = &fstest.MapFile{Data: []byte(target), Mode: fs.ModeSymlink}
		}
	}
	return files
}

func (t tree) Stat(name string) (fs.FileInfo, error)  { return t.mapFS().Stat(name[1:]) }
func (t tree) Lstat(name string) (fs.FileInfo, error) { return t.mapFS().Lstat(name[1:]) }
func (t tree) ReadFile(name string) ([]byte, error)   { return t.mapFS().ReadFile(name[1:]) }
func (t tree) Readlink(name string) (string, error)   { return t.mapFS().ReadLink(name[1:]) }

func app(manifest string) tree {
	files := tree{"/app/main.mjs": "", "/app/a b.mjs": "", "/app/link.mjs": "-> main.mjs"}
	for _, name := range []string{"index.js", "a.js", "b.js", "x/y.js"} {
		files["/app/node_modules/p/"+name] = ""
	}
	files["/app/node_modules/p/package.json"] = manifest
	return files
}

// outcome is the resolved URL, or the error's code.
func outcome(r *resolve.Resolver, specifier, parent string) string {
	url, err := r.Import(resolve.Request{Specifier: specifier, Parent: parent, Conditions: []string{"node", "import"}})
	if failure, ok := errors.AsType[*nodeerr.Error](err); ok {
		return failure.Code
	}
	return url
}

const (
	mainURL = "file:///app/main.mjs"
	inP     = "file:///app/node_modules/p/"
)

var _ = Describe("Import", func() {
	withBuiltins := resolve.Options{IsBuiltin: func(id string) bool { return id == "fs" }}

	DescribeTable("of a path or URL",
		func(specifier, want string) {
			r := resolve.New(app("{}"), release.Default(), withBuiltins)
			Expect(outcome(r, specifier, mainURL)).To(Equal(want))
		},
		Entry("keeps the query and fragment", "./main.mjs?a#b", mainURL+"?a#b"),
		Entry("drops an empty query and fragment", "./main.mjs?#", mainURL),
		Entry("normalises percent-encoding", "./%6Dain.mjs", mainURL),
		Entry("encodes a space", "./a b.mjs", "file:///app/a%20b.mjs"),
		Entry("stops climbing at the root", "../../../app/main.mjs", mainURL),
		Entry("follows a symbolic link", "./link.mjs", mainURL),
		Entry("prefixes a built-in", "fs", "node:fs"),
		Entry("leaves other schemes to the loader", "HTTPS://Host/a/../b", "https://host/b"),
		Entry("searches no extension", "./main", "ERR_MODULE_NOT_FOUND"),
		Entry("refuses a folder", "./node_modules", "ERR_UNSUPPORTED_DIR_IMPORT"),
		Entry("refuses an encoded slash", "./a%2Fb", "ERR_INVALID_MODULE_SPECIFIER"),
		Entry("refuses a host", "file://host/a", "ERR_INVALID_FILE_URL_HOST"),
		Entry("refuses a scope without a name", "@scope", "ERR_INVALID_MODULE_SPECIFIER"),
	)

	DescribeTable("of a package",
		func(manifest, specifier, want string) {
			r := resolve.New(app(manifest), release.Default(), withBuiltins)
			Expect(strings.TrimPrefix(outcome(r, specifier, mainURL), inP)).To(Equal(want))
		},
		Entry("falls back to index.js", `{}`, "p", "index.js"),
		Entry("completes main's extension", `{"main":"a"}`, "p", "a.js"),
		Entry("reads past a byte order mark", "\uFEFF"+`{"main":"a.js"}`, "p", "a.js"),
		Entry("prefers exports to main", `{"main":"a.js","exports":"./b.js"}`, "p", "b.js"),
		Entry("takes conditions in the file's order", `{"exports":{"import":"./a.js","node":"./b.js"}}`, "p", "a.js"),
		Entry("leaves a nested branch that matches nothing",
			`{"exports":{"node":{"require":"./a.js"},"default":"./b.js"}}`, "p", "b.js"),
		Entry("gives a repeated key its last value", `{"exports":{".":"./a.js",".":"./b.js"}}`, "p", "b.js"),
		Entry("prefers the pattern with the longer base",
			`{"exports":{"./*":"./a.js","./q/*":"./x/*.js"}}`, "p/q/y", "x/y.js"),
		Entry("skips invalid fallbacks", `{"exports":[1,"a.js","./b.js"]}`, "p", "b.js"),
		Entry("withholds a null target", `{"exports":{"./*":"./*","./a.js":null}}`, "p/a.js",
			"ERR_PACKAGE_PATH_NOT_EXPORTED"),
		Entry("refuses a target outside the package", `{"exports":"./../a.js"}`, "p", "ERR_INVALID_PACKAGE_TARGET"),
		Entry("refuses an encoded dot segment in a match", `{"exports":{"./*":"./*"}}`, "p/x/%2E%2e/a.js",
			"ERR_INVALID_MODULE_SPECIFIER"),
		Entry("refuses subpaths beside conditions", `{"exports":{".":"./a.js","node":"./a.js"}}`, "p",
			"ERR_INVALID_PACKAGE_CONFIG"),
		Entry("refuses a numeric condition", `{"exports":{"0":"./a.js"}}`, "p", "ERR_INVALID_PACKAGE_CONFIG"),
		Entry("refuses a manifest that is cut short", `{"a":{"b":1}`, "p", "ERR_INVALID_PACKAGE_CONFIG"),
	)

	DescribeTable("from inside a package",
		func(specifier, want string) {
			manifest := `{"name":"self","exports":"./a.js","imports":{"#own/*":"./x/*.js","#fs":"fs","#up":"../a.js"}}`
			r := resolve.New(app(manifest), release.Default(), withBuiltins)
			Expect(outcome(r, specifier, inP+"index.js")).To(Equal(want))
		},
		Entry("finds the package by its own name", "self", inP+"a.js"),
		Entry("expands a pattern of imports", "#own/y", inP+"x/y.js"),
		Entry("maps to a built-in", "#fs", "node:fs"),
		Entry("refuses a target above the package", "#up", "ERR_INVALID_PACKAGE_TARGET"),
		Entry("refuses a name that is not listed", "#other", "ERR_PACKAGE_IMPORT_NOT_DEFINED"),
	)

	It("accepts a fault in an unused field only where Node's reader is native", func() {
		for _, rel := range release.All() {
			got := outcome(resolve.New(app(`{"scripts":{"a":"b",}}`), rel, resolve.Options{}), "p", mainURL)
			want := "ERR_INVALID_PACKAGE_CONFIG"
			if rel.Has(release.NativePackageReader) {
				want = inP + "index.js"
			}
			Expect(got).To(Equal(want), "on Node %s", rel)
		}
	})

	It("warns of a guessed main, unless it is quiet", func() {
		var codes []string
		r := resolve.New(app(`{"type":"module"}`), release.Default(), resolve.Options{
			Warn: func(_, code string) { codes = append(codes, code) },
		})
		outcome(r.Quiet(), "p", mainURL)
		outcome(r, "p", mainURL)
		Expect(codes).To(Equal([]string{"DEP0151"}))
	})

	It("keeps a symbolic link when asked to", func() {
		r := resolve.New(app("{}"), release.Default(), resolve.Options{PreserveSymlinks: true})
		Expect(outcome(r, "./link.mjs", mainURL)).To(Equal("file:///app/link.mjs"))
	})
})

var _ = Describe("Realpath", func() {
	It("gives up on a loop of links", func() {
		_, err := resolve.New(tree{"/a": "-> b", "/b": "-> a"}, release.Default(), resolve.Options{}).Realpath("/a")
		Expect(err).To(MatchError(HavePrefix("ELOOP")))
	})
})
