package publish_test

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/internal/tools/publish"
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

func open(source string) (*publish.Package, error) {
	p, err := publish.Open(context.Background(), source)
	if err == nil {
		DeferCleanup(p.Close)
	}
	return p, err
}

func text(p *publish.Package, name string) string {
	GinkgoHelper()
	file, found := p.Project.File(name)
	Expect(found).To(BeTrue(), "%s is not among %v", name, p.Project.Names())
	data, err := file.Read()
	Expect(err).NotTo(HaveOccurred())
	return string(data)
}

// onPath puts a stand-in for a package manager ahead of the real one.
func onPath(name, script string) {
	GinkgoHelper()
	dir := GinkgoT().TempDir()
	Expect(os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o755)).To(Succeed())
	GinkgoT().Setenv("PATH", dir+":"+os.Getenv("PATH"))
}

func needNpm() {
	GinkgoT().Setenv("PATH", os.Getenv("PATH")+":"+filepath.Dir(testenv.Node()))
	GinkgoT().Setenv("npm_config_cache", GinkgoT().TempDir())
	if _, err := exec.LookPath("npm"); err != nil {
		testenv.Missing("npm")
	}
}

var _ = Describe("Open", func() {
	BeforeEach(needNpm)

	It("takes what npm would publish of a workspace's member and of its sibling, and runs no script", func() {
		dir := GinkgoT().TempDir()
		scripts := `"scripts": {"prepare": "touch ` + dir + `/ran", "prepack": "touch ` + dir + `/ran"}`
		testenv.Write(dir, files{
			"package.json": `{"workspaces": ["a", "b"]}`, ".gitignore": "*.log",
			"a/package.json": "\ufeff" + `{"name": "a", "version": "1.0.0", "dependencies": {"b": "*"}, ` + scripts + "}",
			"a/é f.js":       "text", "a/x.log": "", "a/test/t.js": "", "a/.npmignore": "test\r\n",
			"b/package.json": `{"name": "b", "files": ["in.js"], ` + scripts + "}", "b/in.js": "", "b/out.js": "",
			"node_modules/.keep": "",
		})
		Expect(os.Symlink("../b", dir+"/node_modules/b")).To(Succeed())
		p, err := open(dir + "/a")
		Expect(err).NotTo(HaveOccurred())
		Expect(p.Project.Names()).To(ConsistOf("node_modules/a/package.json", "node_modules/a/é f.js", "node_modules/b",
			publish.Store+"/b/package.json", publish.Store+"/b/in.js"))
		Expect(text(p, "node_modules/a/é f.js")).To(Equal("text"))
		Expect(dir + "/ran").NotTo(BeAnExistingFile())
	})

	It("takes the package.json that pnpm writes, in a pnpm workspace", func() {
		onPath("pnpm", `[ "$4" = --config.ignore-scripts=true ] && cp `+tarball()+` "$3"`)
		dir := testenv.Write(GinkgoT().TempDir(), files{"pnpm-workspace.yaml": "", "a/package.json": `{"name": "before"}`})
		Expect(open(dir + "/a")).To(HaveField("Name", "p"))
	})

	It("fetches a release with npm, and runs no install script", func() {
		dir := GinkgoT().TempDir()
		manifest := `{"name": "@s/p", "version": "1.0.0", "scripts": {"postinstall": "touch ` + dir + `/ran"}`
		testenv.Write(dir, files{"package/package.json": manifest + "}", "package/index.js": "fetched"})
		Expect(exec.Command("tar", "-C", dir, "-czf", dir+"/p.tgz", "package").Run()).To(Succeed())
		registry := httptest.NewServer(http.FileServer(http.Dir(dir)))
		DeferCleanup(registry.Close)
		testenv.Write(dir, files{"@s/p": `{"name": "@s/p", "dist-tags": {"latest": "1.0.0"}, "versions": {"1.0.0": ` +
			manifest + `, "dist": {"tarball": "` + registry.URL + `/p.tgz"}}}}`})
		GinkgoT().Setenv("npm_config_registry", registry.URL)
		GinkgoT().Setenv("npm_config_noproxy", "127.0.0.1")
		p, err := open("@s/p@latest")
		Expect(err).NotTo(HaveOccurred())
		Expect(text(p, "node_modules/@s/p/index.js")).To(Equal("fetched"))
		Expect(dir + "/ran").NotTo(BeAnExistingFile())
		Expect(open("@s/p@9.9.9")).Error().To(MatchError(ContainSubstring("No matching version")))
	})

	It("asks for a tarball if there is no npm", func() {
		GinkgoT().Setenv("PATH", "")
		dir := testenv.Write(GinkgoT().TempDir(), files{"package.json": `{"name": "p"}`})
		Expect(open(dir)).Error().To(MatchError(ContainSubstring("name a tarball")))
	})

	It("installs what is needed, through links and in two versions, and nothing else", func() {
		dir := testenv.Write(GinkgoT().TempDir(), files{
			"package.json": `{"name": "p", "dependencies": {"a": "1", "b": "1"}, "optionalDependencies": {"c": "1"}}`,

			"node_modules/dev/package.json":                  "{}",
			"node_modules/b/package.json":                    `{"version": "1"}`,
			"node_modules/.pnpm/node_modules/a/package.json": `{"dependencies": {"b": "2"}}`,
			"node_modules/.pnpm/node_modules/b/package.json": `{"version": "2", "dependencies": {"a": "1"}}`,
		})
		Expect(os.Symlink(".pnpm/node_modules/a", dir+"/node_modules/a")).To(Succeed())
		p, err := open(dir)
		Expect(err).NotTo(HaveOccurred())
		Expect(p.Project.Names()).To(And(HaveLen(6), ContainElements("node_modules/a", "node_modules/b")))
		Expect(text(p, publish.Store+"/b/package.json")).To(ContainSubstring(`"1"}`))
		Expect(text(p, publish.Store+"/a/node_modules/b/package.json")).To(ContainSubstring(`"2"`))
	})

	It("takes an old dependency's package.json, in Latin-1 and with fields of other types", func() {
		p, err := open(testenv.Write(GinkgoT().TempDir(), files{
			"package.json": `{"name": "p", "dependencies": {"a": "1"}, "peerDependencies": {"b": "1"},
				"peerDependenciesMeta": {"b": {"optional": true}}}`,
			"node_modules/a/package.json": "{\"author\": \"Ren\xe9\", \"dependencies\": [], \"files\": \"\"}",
		}))
		Expect(err).NotTo(HaveOccurred())
		Expect(p.Project.Names()).To(ContainElement(publish.Store + "/a/package.json"))
		Expect(p.AbsentPeers).To(HaveKey("b"))
	})

	It("takes a tarball's files without their top folder", func() {
		p, err := open(tarball(tar.Header{Name: "package/lib/a.js"}))
		Expect(err).NotTo(HaveOccurred())
		Expect(p.Project.Names()).To(ConsistOf("node_modules/p/lib/a.js", "node_modules/p/package.json"))
	})

	It("refuses a tarball that lacks its end", func() {
		name := tarball()
		info, err := os.Stat(name)
		Expect(err).NotTo(HaveOccurred())
		Expect(os.Truncate(name, info.Size()-4)).To(Succeed())
		Expect(open(name)).Error().To(MatchError(ContainSubstring("damaged tarball")))
	})

	DescribeTable("refuses a tarball with",
		func(entry tar.Header) {
			Expect(open(tarball(entry))).Error().To(MatchError(ContainSubstring("leads outside")))
		},
		Entry("a path that climbs out", tar.Header{Name: "package/../other.js"}),
		Entry("an absolute path", tar.Header{Name: "/package/a.js"}),
		Entry("a link that points out", tar.Header{Name: "package/a", Typeflag: tar.TypeSymlink, Linkname: "../b"}),
	)

	DescribeTable("names the cause for",
		func(tree files, source, cause string) {
			dir := testenv.Write(GinkgoT().TempDir(), tree)
			Expect(open(filepath.Join(dir, source))).Error().To(MatchError(ContainSubstring(cause)))
		},
		Entry("a folder with no package.json", nil, "", "no package.json"),
		Entry("a file that is no tarball", files{"a.tgz": "plain text here"}, "a.tgz", "not a tarball"),
		Entry("a name that is a path", files{"package.json": `{"name": "../p"}`}, "", `"name"`),
		Entry("a dependency that is not installed",
			files{"package.json": `{"name": "p", "dependencies": {"absent-dependency": "1"}}`}, "", "not installed"),
	)
})
