package oracle_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/moby/moby/api/types/container"
	"github.com/moby/moby/client"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/oracle"
)

// containerOf returns the id of a runtime's container, of which the host name is a prefix.
func containerOf(node *oracle.Runtime) string {
	return strings.TrimSpace(observe(node, script(`console.log(require('os').hostname())`)).Stdout)
}

func inspect(ctx context.Context, engine *client.Client, id string) (container.InspectResponse, error) {
	result, err := engine.ContainerInspect(ctx, id, client.ContainerInspectOptions{})
	return result.Container, err
}

// relayEngine puts a relay in front of the engine, and returns a function that makes it seem to die.
func relayEngine() (kill func()) {
	engine, ok := strings.CutPrefix(os.Getenv("DOCKER_HOST"), "unix://")
	if !ok {
		testenv.Missing("an engine on a Unix socket")
	}
	socket := testenv.ShortTempDir() + "/relay.sock"
	listener, err := net.Listen("unix", socket)
	Expect(err).NotTo(HaveOccurred())
	alive, kill := context.WithCancel(context.Background())
	DeferCleanup(kill)
	context.AfterFunc(alive, func() { listener.Close() })
	forward := func(to, from net.Conn) {
		context.AfterFunc(alive, func() { from.Close() })
		_, _ = io.Copy(to, from)
		to.Close()
	}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("unix", engine); err == nil {
				go forward(near, far)
				go forward(far, near)
			}
		}
	}()
	GinkgoT().Setenv("DOCKER_HOST", "unix://"+socket)
	return kill
}

var _ = Describe("a container", func() {
	It("has no network, mounts or privileges, and is gone once closed", func(ctx context.Context) {
		engine, node := testenv.Engine(), openContainer()
		id := containerOf(node)
		details, err := inspect(ctx, engine, id)
		Expect(err).NotTo(HaveOccurred())
		Expect(details.Mounts).To(BeEmpty())
		Expect(details.HostConfig.NetworkMode).To(BeEquivalentTo("none"))
		Expect(observe(node, script(`
			console.log(require('os').userInfo().username, String(require('child_process').execSync('echo shell')))`)).Stdout).
			To(Equal("node shell\n\n"))

		Expect(node.Close()).To(Succeed())
		Expect(inspect(ctx, engine, id)).Error().To(MatchError(ContainSubstring("No such container")))
	})

	It("is replaced if it dies while a case runs", func(ctx context.Context) {
		engine, node := testenv.Engine(), openContainer()
		id := containerOf(node)
		killed := make(chan error)
		time.AfterFunc(100*time.Millisecond, func() {
			_, err := engine.ContainerKill(ctx, id, client.ContainerKillOptions{})
			killed <- err
		})
		Expect(observe(node, script(`setTimeout(console.log, 1000, 'done')`)).Stdout).To(Equal("done\n"))
		Expect(<-killed).To(Succeed())
		Expect(containerOf(node)).NotTo(Equal(id))
	})

	It("costs a case that kills its agent only its own result", func() {
		node := openContainer()
		Expect(try(node, script(`process.kill(process.ppid, 'SIGKILL')`))).Error().
			To(MatchError(ContainSubstring("the container or its engine died")))
		Expect(observe(node, script(`console.log('next')`)).Stdout).To(Equal("next\n"))
	})

	It("gives errors once its engine is lost, and removes itself", func(ctx context.Context) {
		engine := testenv.Engine()
		openContainer() // testcontainers remembers the first engine that it sees, which must not be the relay.
		kill := relayEngine()
		node := openContainer()
		id := containerOf(node)
		kill()
		Eventually(func() error { _, err := inspect(ctx, engine, id); return err }, time.Minute, 100*time.Millisecond).
			Should(MatchError(ContainSubstring("No such container")))
		Expect(try(node, script(``))).Error().To(HaveOccurred())
	})

	It("is swept up if it was never started, unless its owner is still at work", func(ctx context.Context) {
		engine, image := testenv.Engine(), imageOf(ctx, openContainer())
		host, _ := os.Hostname()
		ended := exec.Command("true")
		Expect(ended.Run()).To(Succeed())
		create := func(pid int) string {
			created, err := engine.ContainerCreate(ctx, client.ContainerCreateOptions{Config: &container.Config{
				Image: image, Cmd: []string{"node"},
				Labels: map[string]string{"nodediff": "24", "nodediff.owner": fmt.Sprint(host, " ", pid)},
			}})
			Expect(err).NotTo(HaveOccurred())
			return created.ID
		}
		abandoned, starting := create(ended.Process.Pid), create(os.Getpid())
		openContainer()
		Expect(inspect(ctx, engine, abandoned)).Error().To(MatchError(ContainSubstring("No such container")))
		Expect(engine.ContainerRemove(ctx, starting, client.ContainerRemoveOptions{})).Error().NotTo(HaveOccurred())
	})
})

func imageOf(ctx context.Context, node *oracle.Runtime) string {
	details, err := inspect(ctx, testenv.Engine(), containerOf(node))
	Expect(err).NotTo(HaveOccurred())
	return details.Image
}
