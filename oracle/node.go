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
	"sync"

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
	store := &install.Store{Images: o.Kind == Container, Log: cmp.Or(o.Log, io.Discard)}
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
// If the request is sound and its version cannot be had, the error is an *UnavailableError.
//
// Containers remove themselves and have no network, so a program that uses them sets TESTCONTAINERS_RYUK_DISABLED=true.
// If only the current Docker context names an engine, OpenNode exports its endpoint as DOCKER_HOST.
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
		return newNode(version, Local, new(local.Executor), binary), nil
	}
	latest := strings.HasSuffix(request, "-latest")
	if kind == Recorded && (latest || options.Live) {
		return nil, fmt.Errorf("a live Node %s is needed, not a recording: use --oracle local or container", request)
	}
	versions, err := resolve(ctx, request, store)
	if err != nil {
		return nil, err
	}
	var node *Runtime
	switch kind {
	case Auto:
		node, err = choose(ctx, versions, store, options.Live, latest)
	case Container:
		node, err = openContainer(ctx, versions, store, true)
	case Local:
		node, err = openLocal(ctx, versions[0], store)
	default:
		node = newNode(versions[0], Recorded, nil, "")
	}
	if err != nil {
		return nil, &UnavailableError{versions[0], err}
	}
	return node, nil
}

func newNode(version string, kind Kind, executor job.Executor, binary string) *Runtime {
	return &Runtime{
		Identity: Identity{Name: "node", Version: version, Kind: kind},
		executor: executor, argv: []string{binary}, line: pinned.Major(version), tuning: new(tuning), roots: new(sync.Map),
	}
}

func choose(ctx context.Context, versions []string, store *install.Store, live, latest bool) (*Runtime, error) {
	node, noContainer := openContainer(ctx, versions, store, false)
	if noContainer == nil {
		node.Why = cmp.Or(node.Why, "a container engine answers")
		return node, nil
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	version := versions[0]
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
	var err error
	if ok {
		_, _, err = install.Identify(ctx, binary) // It may have lost a library since it was installed.
	} else {
		binary, err = store.Install(ctx, version)
	}
	if err != nil {
		return nil, err
	}
	return newNode(version, Local, new(local.Executor), binary), nil
}

// openContainer starts the first of the versions, or an older one while official images lag behind their releases.
func openContainer(ctx context.Context, versions []string, store *install.Store, mayInstall bool) (*Runtime, error) {
	node, lag := startContainer(ctx, versions[0], store, mayInstall)
	if store.Conda || !errors.Is(lag, container.ErrNoImage) {
		return node, lag
	}
	for _, older := range versions[1:] {
		node, err := startContainer(ctx, older, store, mayInstall)
		if err == nil {
			node.Why = fmt.Sprintf("the latest release, %s, has no image that can be had yet", versions[0])
			fmt.Fprintf(store.Log, "Stepping back to Node %s: %v\n", older, lag)
		}
		if !errors.Is(err, container.ErrNoImage) {
			return node, err
		}
	}
	return nil, lag
}

func startContainer(ctx context.Context, version string, store *install.Store, mayInstall bool) (*Runtime, error) {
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
