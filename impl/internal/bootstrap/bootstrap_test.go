package bootstrap

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/startup"
)

func TestBootstrap(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "bootstrap")
}

var _ = Describe("a realm", func() {
	var node *Node
	BeforeEach(func() {
		h := host.New(host.FromFS(fstest.MapFS{"main.js": {Data: []byte("console.log('hello')")}}), "/", nil)
		options, err := startup.Parse([]string{"node", "main.js"}, h, release.Default())
		Expect(err).NotTo(HaveOccurred())
		node = New(Config{Host: h, Release: release.Default(), Options: options})
		DeferCleanup(node.Loop.Close)
	})

	It("compiles ahead exactly the built-ins that the smallest program loads", func() {
		node.Main()
		var loaded []string
		for id := range node.builtins {
			loaded = append(loaded, id)
		}
		Expect(loaded).To(ConsistOf(strings.Fields(eager)))
	})

	It("ends with a message if Go code panics in the gonode command", func() {
		node.Host.OwnsProcess = true
		node.callback(func() { panic("broken") })
		Expect(node.Loop.Err()).To(MatchError(MatchRegexp("^the engine failed.*: broken$")))
	})

	It("has every primordial that a built-in names", func() {
		use := regexp.MustCompile(`\{([^{}]*)\} =\s+primordials|primordials\.(\w+)`)
		var names []string
		for _, id := range implemented() {
			text, _ := Source(id)
			for _, match := range use.FindAllStringSubmatch(text, -1) {
				names = append(names, strings.Fields(strings.ReplaceAll(match[1]+match[2], ",", " "))...)
			}
		}
		Expect(names).To(ContainElements("ArrayPrototypePush", "PromiseReject"))
		Expect(slices.DeleteFunc(names, func(name string) bool {
			return node.VM.Try(func() { node.Primordial(name) }) == nil
		})).To(BeEmpty(), "add these to saved")
	})
})
