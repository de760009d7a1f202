package oracle_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"golang.org/x/sync/errgroup"

	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/oracle"
)

// mirror serves one release as nodejs.org does.
type mirror struct {
	name, sums string
	archive    []byte
	breakOff   bool
	sending    func() // If not nil, it is called before the archive is sent.
	downloads  atomic.Int32
}

// pack fills the mirror with an archive of release 24.99.0, whose binary claims to be the given version.
func (m *mirror) pack(claims string) {
	m.name = fmt.Sprintf("node-v24.99.0-%s-%s", runtime.GOOS, strings.Replace(runtime.GOARCH, "amd64", "x64", 1))
	tree := GinkgoT().TempDir()
	testenv.ShellNode(filepath.Join(tree, m.name, "bin", "node"), claims)
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	files := tar.NewWriter(zipped)
	Expect(files.AddFS(os.DirFS(tree))).To(Succeed())
	Expect(files.Close()).To(Succeed())
	Expect(zipped.Close()).To(Succeed())
	m.archive = archive.Bytes()
	m.sums = fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256(m.archive), m.name)
}

func (m *mirror) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch r.URL.Path {
	case "/index.json":
		fmt.Fprint(w, `[{"version":"v25.0.0"}, {"version":"v24.101.0", "files":["aix-ppc64"]}, {"version":"v24.100.0-rc"},
			{"version":"v24.99.0", "files":["linux-x64", "linux-arm64", "osx-x64-tar", "osx-arm64-tar"]},
			{"version":"v24.9.0"}]`)
	case "/v24.99.0/SHASUMS256.txt":
		fmt.Fprint(w, m.sums)
	case "/v24.99.0/" + m.name + ".tar.gz":
		m.downloads.Add(1)
		if m.sending != nil {
			m.sending()
		}
		if m.breakOff {
			w.Header().Set("Content-Length", "1000000")
		}
		_, _ = w.Write(m.archive)
	default:
		http.NotFound(w, r)
	}
}

var _ = Describe("getting Node", func() {
	var site *mirror
	var home string
	BeforeEach(func() {
		site, home = new(mirror), GinkgoT().TempDir()
		site.pack("24.99.0")
		server := httptest.NewServer(site)
		DeferCleanup(server.Close)
		testenv.ShellNode(home+"/bin/node", "23.0.0")
		for name, value := range map[string]string{
			"NODEJS_ORG_MIRROR": server.URL + "/", "NODEDIFF_NODE_SOURCE": "", "HOME": home, "XDG_CACHE_HOME": home,
			"DOCKER_HOST": "unix://" + testenv.ShortTempDir() + "/absent.sock", "PATH": home + "/bin:/usr/bin:/bin",
		} {
			GinkgoT().Setenv(name, value)
		}
	})

	It("installs the latest release of a line for the local oracle, and runs it", func() {
		node := open("24-latest", oracle.Options{Kind: oracle.Local})
		Expect(observe(node, script(`echo $VERSION $GONODE_VERSION`)).Stdout).To(Equal("24.99.0 24\n"))
		Expect(oracle.Installed()).To(Equal([]string{"24.99.0"}))
	})

	It("offers only the releases that have a build for this machine", func(ctx context.Context) {
		Expect(oracle.Releases(ctx, oracle.Options{})).To(Equal([]string{"24.9.0", "24.99.0", "25.0.0"}))
	})

	It("shows the message of an installed Node that no longer starts", func(ctx context.Context) {
		binary, err := oracle.Install(ctx, "24.99.0", oracle.Options{})
		Expect(err).NotTo(HaveOccurred())
		testenv.ShellNode(binary, `; echo no libatomic >&2; exit 127; `)
		Expect(oracle.OpenNode(ctx, "24.99.0", oracle.Options{Kind: oracle.Local})).Error().
			To(And(BeAssignableToTypeOf(&oracle.UnavailableError{}), MatchError(ContainSubstring("no libatomic"))))
	})

	It("downloads once when several want a version at the same time", func(ctx context.Context) {
		var installs errgroup.Group
		for range 3 {
			installs.Go(func() error { _, err := oracle.Install(ctx, "24.99.0", oracle.Options{}); return err })
		}
		Expect(installs.Wait()).To(Succeed())
		Expect(site.downloads.Load()).To(BeEquivalentTo(1))
	})

	DescribeTable("keeps nothing, and can try again, after",
		func(ctx context.Context, damage func(), message string) {
			damage()
			Expect(oracle.Install(ctx, "24.99.0", oracle.Options{})).Error().To(MatchError(ContainSubstring(message)))
			cache, _ := os.UserCacheDir()
			Expect(os.ReadDir(cache + "/nodediff/node")).To(ConsistOf(HaveField("Name()", ".lock")))
			site.breakOff = false
			site.pack("24.99.0")
			Expect(oracle.Install(ctx, "24.99.0", oracle.Options{})).To(BeARegularFile())
		},
		Entry("a corrupt archive", func() { site.archive[20]++ }, "does not match its checksum"),
		Entry("a download that breaks off", func() { site.breakOff = true }, "broke off"),
		Entry("a missing archive", func() { site.name = "other" }, "404"),
		Entry("a release without a build for this machine", func() { site.sums = "" }, "has no build of it for"),
		Entry("a build that does not start", func() { site.pack(`; echo no libatomic >&2; exit 127; `) }, "no libatomic"),
		Entry("an archive of another version", func() { site.pack("22.0.0") }, "gave Node 22.0.0 instead"),
	)

	It("keeps nothing of a download that is interrupted", func(ctx context.Context) {
		ctx, interrupt := context.WithCancel(ctx)
		site.sending = interrupt
		Expect(oracle.Install(ctx, "24.99.0", oracle.Options{})).Error().To(MatchError(context.Canceled))
		cache, _ := os.UserCacheDir()
		Expect(os.ReadDir(cache + "/nodediff/node")).To(ConsistOf(HaveField("Name()", ".lock")))
	})

	Describe("automatically, with no engine", func() {
		It("takes the recording and installs nothing", func() {
			node := open("24", oracle.Options{})
			Expect(node.Kind).To(Equal(oracle.Recorded))
			Expect(node.Why).To(Equal("no container engine answers, and this version is not installed"))
			Expect(oracle.Installed()).To(BeEmpty())
		})

		It("takes the exact version from PATH", func() {
			Expect(open("v23.0.0", oracle.Options{}).Kind).To(Equal(oracle.Local))
		})

		It("installs if a recording will not do", func() {
			Expect(open("24.99.0", oracle.Options{Live: true}).Kind).To(Equal(oracle.Local))
		})
	})

	DescribeTable("refuses",
		func(ctx context.Context, request string, options oracle.Options, message string) {
			Expect(oracle.OpenNode(ctx, request, options)).Error().To(MatchError(ContainSubstring(message)))
		},
		Entry("a major that is not pinned", "23", oracle.Options{}, `unknown Node version "23"`),
		Entry("a line without releases", "99-latest", oracle.Options{}, "no release of Node 99"),
		Entry("the latest release from a recording", "24-latest", oracle.Options{Kind: oracle.Recorded}, "a live Node"),
		Entry("to install the latest release unasked", "24-latest", oracle.Options{}, "use --oracle local"),
		Entry("to fall back from a named oracle", "23.0.0", oracle.Options{Kind: oracle.Container}, "no container engine"),
		Entry("a binary in a container", "/bin/sh", oracle.Options{Kind: oracle.Container}, "use --oracle local"),
		Entry("a binary that is not Node", "/bin/echo", oracle.Options{}, "is not a Node binary"),
		Entry("an unknown oracle", "24", oracle.Options{Kind: "docker"}, `unknown oracle "docker"`),
		Entry("an unknown source", "24", oracle.Options{Source: "apt"}, `unknown Node source "apt"`),
	)

	Describe("from conda-forge", func() {
		conda := oracle.Options{Source: oracle.CondaForge}
		BeforeEach(func() {
			testenv.ShellNode(home+"/build/node", "24.99.0")
			testenv.Write(home, files{"bin/micromamba": "#!/bin/sh\n" + `[ "$6 $9" = "nodejs==24.99.0 conda-forge" ] &&
				mkdir -p "$5/bin" "$5/conda-meta" && cp "$HOME/build/node" "$5/bin"`})
			Expect(os.Chmod(home+"/bin/micromamba", 0o755)).To(Succeed())
		})

		It("installs through micromamba", func(ctx context.Context) {
			GinkgoT().Setenv("NODEDIFF_NODE_SOURCE", oracle.CondaForge)
			Expect(oracle.Install(ctx, "24.99.0", oracle.Options{})).To(BeARegularFile())
			Expect(oracle.Install(ctx, "23.1.0", oracle.Options{})).Error().To(MatchError(ContainSubstring("create failed")))
		})

		DescribeTable("keeps its build apart from the official one,",
			func(ctx context.Context, first, second oracle.Options) {
				one, err := oracle.Install(ctx, "24.99.0", first)
				Expect(err).NotTo(HaveOccurred())
				Expect(second.Installed()).To(BeEmpty())
				Expect(oracle.Install(ctx, "24.99.0", second)).To(And(BeARegularFile(), Not(Equal(one))))
				Expect(second.Installed()).To(Equal([]string{"24.99.0"}))
				Expect(oracle.Install(ctx, "24.99.0", first)).To(Equal(one))
			},
			Entry("if it came first", conda, oracle.Options{}),
			Entry("if it came second", oracle.Options{}, conda),
		)
	})
})
