package main_test

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"os/exec"
	"strings"

	"github.com/moby/moby/client"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/oracle"
)

// These specs start a process each, since testcontainers reads its settings only once in one.
var _ = Describe("An engine that is set up as for testcontainers", func() {
	var engine *client.Client
	var version, binary, home, prefix string
	var logins chan string

	serve := func(handler http.HandlerFunc) string {
		server := httptest.NewServer(handler)
		DeferCleanup(server.Close)
		return strings.TrimPrefix(server.URL, "http://")
	}
	run := func(status int, nodes string, env ...string) string {
		GinkgoHelper()
		cmd := exec.Command(nodediff, "run", home+"/case", "--oracle", "container", "--subject", binary, "--node", nodes)
		cmd.Env = append(os.Environ(), "NODEDIFF_NODE_SOURCE=nodejs.org", "DOCKER_CONFIG="+home, "DOCKER_CONTEXT=",
			"TESTCONTAINERS_HUB_IMAGE_NAME_PREFIX="+prefix+"/")
		cmd.Env = append(cmd.Env, env...)
		out, _ := cmd.CombinedOutput()
		Expect(cmd.ProcessState.ExitCode()).To(Equal(status), string(out))
		return string(out)
	}

	// The hub prefix is a registry that asks for a login and holds nothing. The engine has one image by its name.
	BeforeEach(func(ctx context.Context) {
		engine, logins = testenv.Engine(), make(chan string, 100)
		version, binary = testenv.InstalledNode()
		home = testenv.Write(GinkgoT().TempDir(), map[string]string{"case/index.js": "console.log(1)"})
		prefix = serve(func(w http.ResponseWriter, r *http.Request) {
			if user, password, ok := r.BasicAuth(); ok {
				logins <- user + ":" + password
				http.Error(w, `{"errors": [{"code": "MANIFEST_UNKNOWN"}]}`, http.StatusNotFound)
				return
			}
			w.Header().Set("WWW-Authenticate", `Basic realm="registry"`)
			w.WriteHeader(http.StatusUnauthorized)
		})
		node, err := oracle.OpenNode(ctx, version, oracle.Options{Kind: oracle.Container})
		Expect(err).NotTo(HaveOccurred())
		defer node.Close()
		ours, err := engine.ContainerList(ctx, client.ContainerListOptions{
			Filters: client.Filters{}.Add("label", "nodediff="+version),
		})
		Expect(err).NotTo(HaveOccurred())
		tag := prefix + "/node:" + version + "-slim"
		Expect(engine.ImageTag(ctx, client.ImageTagOptions{Source: ours.Items[0].ImageID, Target: tag})).Error().To(Succeed())
		DeferCleanup(func(ctx context.Context) {
			Expect(engine.ImageRemove(ctx, tag, client.ImageRemoveOptions{})).Error().To(Succeed())
		})
	})

	It("pulls under the hub prefix with the user's login, and a missing image costs only its column", func() {
		testenv.Write(home, map[string]string{"config.json": fmt.Sprintf(`{"auths": {%q: {"auth": %q}}}`,
			prefix, base64.StdEncoding.EncodeToString([]byte("me:secret")))})
		Expect(run(2, "24.99.0,24")).To(And(
			ContainSubstring("24.99.0 (container): 0 match, 1 error"),
			ContainSubstring("Node "+version+" (container): 1 match")))
		Expect(logins).To(Receive(Equal("me:secret")))
	})

	It("steps back from releases whose images lag, and says so", func() {
		mirror := serve(func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `[{"version": "v24.99.0"}, {"version": "v24.98.0"}, {"version": "v%s"}]`, version)
		})
		Expect(run(0, "24,24-latest", "NODEJS_ORG_MIRROR=http://"+mirror)).
			To(ContainSubstring(version + " because the latest release, 24.99.0, has no image"))
	})

	It("is found through the current context, and is asked for no network, which Podman would refuse", func() {
		relay := &httputil.ReverseProxy{
			Rewrite: func(r *httputil.ProxyRequest) { r.Out.URL.Scheme, r.Out.URL.Host = "http", "engine" },
			Transport: &http.Transport{DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
				return engine.Dialer()(ctx)
			}},
			FlushInterval: -1,
		}
		host := serve(func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, "/networks") {
				http.Error(w, "no networks", http.StatusInternalServerError)
			} else {
				relay.ServeHTTP(w, r)
			}
		})
		testenv.Write(home, map[string]string{
			"config.json": `{"currentContext": "colima"}`,
			fmt.Sprintf("contexts/meta/%x/meta.json", sha256.Sum256([]byte("colima"))): fmt.Sprintf(
				`{"Endpoints": {"docker": {"Host": "tcp://%s"}}}`, host),
		})
		Expect(run(0, "24", "DOCKER_HOST=")).To(ContainSubstring("(container): 1 match"))
		Expect(run(2, "24", "DOCKER_HOST=", "DOCKER_CONTEXT=gone")).To(ContainSubstring(`context "gone" cannot be read`))
	})
})
