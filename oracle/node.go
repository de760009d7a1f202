package oracle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle/internal/container"
	"github.com/nodediff/nodediff/oracle/internal/install"
	"github.com/nodediff/nodediff/oracle/internal/job"
	"github.com/nodediff/nodediff/oracle/internal/local"
)

// Kind is a way to learn what real Node does.
type Kind string

// The kinds of oracle. Auto takes the first of the other three that needs no install; the others never fall back.
const (
	Auto      Kind = "auto"
	Container Kind = "container"
	Local     Kind = "local"
	Recorded  Kind = "recorded"
)

// The places that Node comes from.
const (
	NodejsOrg  = "nodejs.org"
	CondaForge = "conda-forge"
)

// Options say how to get real Node. The zero value works.
type Options struct {
	// Kind is Auto if empty.
	Kind Kind
	// Live is for work that a recording cannot serve, such as new cases: Auto then ends in Local, not Recorded.
	Live bool
	// Source is NodejsOrg or CondaForge. If empty, it is $NODEDIFF_NODE_SOURCE, and failing that NodejsOrg.
	Source string
	// Log receives a line before each slow step, such as a download. If nil, the lines are dropped.
	Log io.Writer
}

func (o Options) store() (*install.Store, error) {
	store := &install.Store{Log: cmp.Or(o.Log, io.Discard)}
	switch source := cmp.Or(o.Source, os.Getenv("NODEDIFF_NODE_SOURCE"), NodejsOrg); source {
	case NodejsOrg:
	case CondaForge:
		store.Conda = true
	default:
		return nil, fmt.Errorf("unknown Node source %q: use %s or %s", source, NodejsOrg, CondaForge)
	}
	return store, nil
}

// OpenNode returns real Node. The request is a major ("24"), an exact version, "24-latest" or the path of a binary.
// ctx covers only the opening, which may install Node or build an image. The caller closes the result.
//
// Containers remove themselves and have no network, so a program that uses them sets TESTCONTAINERS_RYUK_DISABLED=true.
func OpenNode(ctx context.Context, request string, options Options) (*Runtime, error) {
	kind := cmp.Or(options.Kind, Auto)
	if !slices.Contains([]Kind{Auto, Container, Local, Recorded}, kind) {
		return nil, fmt.Errorf("unknown oracle %q: use auto, container, local or recorded", kind)
	}
	store, err := options.store()
	if err != nil {
		return nil, err
	}
	if strings.Contains(request, "/") {
		if kind != Auto && kind != Local {
			return nil, fmt.Errorf("%s is a binary on this machine: use --oracle local", request)
		}
		binary, version, err := install.Identify(ctx, request)
		if err != nil {
			return nil, err
		}
		return newNode(version, Local, local.New(), binary), nil
	}
	latest := strings.HasSuffix(request, "-latest")
	if kind == Recorded && (latest || options.Live) {
		return nil, fmt.Errorf("a live Node %s is needed, not a recording: use --oracle local or container", request)
	}
	version, err := resolve(ctx, request, store)
	if err != nil {
		return nil, err
	}
	switch kind {
	case Auto:
		return choose(ctx, version, store, options.Live, latest)
	case Container:
		return openContainer(ctx, version, store, true)
	case Local:
		return openLocal(ctx, version, store)
	}
	return newNode(version, Recorded, nil, ""), nil
}

func newNode(version string, kind Kind, executor job.Executor, binary string) *Runtime {
	return &Runtime{
		Identity: Identity{Name: "node", Version: version, Kind: kind},
		executor: executor, argv: []string{binary}, line: pinned.Major(version),
	}
}

func choose(ctx context.Context, version string, store *install.Store, live, latest bool) (*Runtime, error) {
	node, noContainer := openContainer(ctx, version, store, false)
	if noContainer == nil {
		node.Why = "a container engine answers"
		return node, nil
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	why, _, _ := strings.Cut(noContainer.Error(), ": ")
	if _, installed := store.Find(ctx, version); installed || live {
		node, err := openLocal(ctx, version, store)
		if err == nil {
			node.Why = why
		}
		return node, err
	}
	if latest {
		return nil, fmt.Errorf("the latest release, %s, is not installed and %s: use --oracle local", version, why)
	}
	node = newNode(version, Recorded, nil, "")
	node.Why = why + ", and this version is not installed"
	return node, nil
}

func openLocal(ctx context.Context, version string, store *install.Store) (*Runtime, error) {
	binary, ok := store.Find(ctx, version)
	if !ok {
		var err error
		if binary, err = store.Install(ctx, version); err != nil {
			return nil, err
		}
	}
	return newNode(version, Local, local.New(), binary), nil
}

func openContainer(ctx context.Context, version string, store *install.Store, mayInstall bool) (*Runtime, error) {
	image := container.Image{Version: version, Log: store.Log}
	if store.Conda {
		image.Binary = func() (string, error) {
			if !mayInstall && !slices.Contains(store.Installed(), version) {
				return "", errors.New("there is no install to build it from")
			}
			return store.Install(ctx, version)
		}
	}
	executor, err := container.Start(ctx, image, maxMemory)
	if err != nil {
		return nil, err
	}
	return newNode(version, Container, executor, container.Node), nil
}

// resolve turns a request into an exact version.
func resolve(ctx context.Context, request string, store *install.Store) (string, error) {
	version := strings.TrimPrefix(request, "v")
	if release, ok := pinned.Release(version); ok {
		return release, nil
	}
	if install.IsVersion(version) {
		return version, nil
	}
	if major, ok := strings.CutSuffix(version, "-latest"); ok && install.IsVersion(major+".0.0") {
		releases, err := store.Releases(ctx)
		if err != nil {
			return "", err
		}
		for _, release := range slices.Backward(releases) {
			if pinned.Major(release) == major {
				return release, nil
			}
		}
		return "", fmt.Errorf("unknown Node version %q: there is no release of Node %s", request, major)
	}
	return "", fmt.Errorf("unknown Node version %q: give an even major from 8 to 26, an exact version such as 22.3.0, "+
		"24-latest, or the path of a binary", request)
}

// Install puts a version of Node into the user's cache folder, unless it is there, and returns its binary.
// The request is as for OpenNode, but not a path. Several processes may install at once.
func Install(ctx context.Context, request string, options Options) (string, error) {
	store, err := options.store()
	if err != nil {
		return "", err
	}
	version, err := resolve(ctx, request, store)
	if err != nil {
		return "", err
	}
	return store.Install(ctx, version)
}

// Installed returns the versions of Node in the user's cache folder, oldest first.
func Installed() []string { return new(install.Store).Installed() }

// Releases returns every version that the source offers for this machine, oldest first.
func Releases(ctx context.Context, options Options) ([]string, error) {
	store, err := options.store()
	if err != nil {
		return nil, err
	}
	return store.Releases(ctx)
}

// CompareVersions orders two exact versions, as a sort function does.
func CompareVersions(a, b string) int { return install.Compare(a, b) }
