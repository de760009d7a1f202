package container

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/moby/moby/api/types/network"
	"github.com/moby/moby/client"
	"github.com/testcontainers/testcontainers-go"
)

const (
	noNetwork = "none"
	// ownerLabel names the process that created a container, as "HOST PID".
	ownerLabel = "nodediff.owner"
)

func connect(ctx context.Context) (*testcontainers.DockerProvider, error) {
	if err := useContext(); err != nil {
		return nil, err
	}
	// Left to itself, testcontainers goes on to other engines when the one in DOCKER_HOST does not answer.
	var named *client.Client
	if os.Getenv(client.EnvOverrideHost) != "" {
		var err error
		if named, err = client.New(client.FromEnv); err != nil {
			return nil, err
		}
		ctx, cancel := context.WithTimeout(ctx, engineTimeout)
		defer cancel()
		if _, err := named.Info(ctx, client.InfoOptions{}); err != nil {
			return nil, err
		}
	}
	provider, err := testcontainers.NewDockerProvider(testcontainers.WithDefaultBridgeNetwork(noNetwork))
	if err != nil {
		return nil, err
	}
	if named != nil {
		provider.SetClient(named)
	}
	provider.SetClient(offline{provider.Client()})
	return provider, nil
}

// offline is an engine that lists the network "none". Podman has that mode but does not list it, and testcontainers
// creates and attaches a bridge unless it finds its default network in the list.
type offline struct{ client.APIClient }

func (offline) NetworkList(context.Context, client.NetworkListOptions) (client.NetworkListResult, error) {
	return client.NetworkListResult{Items: []network.Summary{{Network: network.Network{Name: noNetwork}}}}, nil
}

// useContext exports the endpoint of the current Docker context, unless an engine is named in some other way.
// Neither moby's client nor testcontainers reads contexts, and the second takes an endpoint only from the environment.
func useContext() error {
	settings := testcontainers.ReadConfig().Config
	if cmp.Or(os.Getenv(client.EnvOverrideHost), settings.TestcontainersHost, settings.Host) != "" {
		return nil
	}
	dir := cmp.Or(os.Getenv("DOCKER_CONFIG"), filepath.Join(os.Getenv("HOME"), ".docker"))
	var config struct{ CurrentContext string }
	_ = readJSON(filepath.Join(dir, "config.json"), &config) // docker too goes on without it.
	name := cmp.Or(os.Getenv("DOCKER_CONTEXT"), config.CurrentContext, "default")
	if name == "default" {
		return nil
	}
	id := fmt.Sprintf("%x", sha256.Sum256([]byte(name)))
	var meta struct {
		Endpoints struct{ Docker struct{ Host string } }
	}
	if err := readJSON(filepath.Join(dir, "contexts", "meta", id, "meta.json"), &meta); err != nil {
		return fmt.Errorf("the Docker context %q cannot be read: %w", name, err)
	}
	certificates := filepath.Join(dir, "contexts", "tls", id, "docker")
	if _, err := os.Stat(certificates); err == nil {
		os.Setenv(client.EnvOverrideCertPath, certificates)
		os.Setenv(client.EnvTLSVerify, "1")
	}
	return os.Setenv(client.EnvOverrideHost, meta.Endpoints.Docker.Host)
}

func readJSON(path string, into any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

func hostname() string {
	name, _ := os.Hostname() // It fails only on a broken system.
	return name
}

// sweep removes the containers that a killed run created and never started, which alone do not remove themselves.
// It is housekeeping, so a failure is left to the next run.
func sweep(ctx context.Context, engine client.APIClient) {
	ctx, cancel := context.WithTimeout(ctx, engineTimeout)
	defer cancel()
	created, _ := engine.ContainerList(ctx, client.ContainerListOptions{
		All: true, Filters: client.Filters{}.Add("label", label),
	})
	for _, c := range created.Items {
		if c.State == "created" && !starting(c.Labels[ownerLabel], time.Unix(c.Created, 0)) {
			_, _ = engine.ContainerRemove(ctx, c.ID, client.ContainerRemoveOptions{})
		}
	}
}

// starting reports whether a container's owner may still be about to start it. One on another machine cannot be
// asked, so it is given the time that a launch may take.
func starting(creator string, created time.Time) bool {
	var host string
	var pid int
	if _, err := fmt.Sscan(creator, &host, &pid); err != nil || time.Since(created) > 2*engineTimeout {
		return false
	}
	return host != hostname() || syscall.Kill(pid, 0) != syscall.ESRCH
}
