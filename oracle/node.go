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

// maxLag is how many releases a request for the latest may step back. It bounds the pulls when a registry is down.
const maxLag = 5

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
		return newNode(version, Local, local.New(), binary), nil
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
	return newNode(version, Local, local.New(), binary), nil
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

// resolve returns the exact version that a request names. The latest of a line is followed by those just before it.
func resolve(ctx context.Context, request string, store *install.Store) ([]string, error) {
	version := strings.TrimPrefix(request, "v")
	if release, ok := pinned.Release(version); ok {
		return []string{release}, nil
	}
	if install.IsVersion(version) {
		return []string{version}, nil
	}
	if major, ok := strings.CutSuffix(version, "-latest"); ok && install.IsVersion(major+".0.0") {
		releases, err := store.Releases(ctx)
		if err != nil {
			return nil, &UnavailableError{version, err}
		}
		releases = slices.DeleteFunc(releases, func(release string) bool { return pinned.Major(release) != major })
		if len(releases) == 0 {
			return nil, fmt.Errorf("unknown Node version %q: there is no release of Node %s for this machine", request, major)
		}
		slices.Reverse(releases)
		return releases[:min(len(releases), 1+maxLag)], nil
	}
	return nil, fmt.Errorf("unknown Node version %q: give an even major from 8 to 26, an exact version such as 22.3.0, "+
		"24-latest, or the path of a binary", request)
}

// Install puts a version of Node into the user's cache folder, unless it is there, and returns its binary.
// The request is as for OpenNode, but not a path. Several processes may install at once.
func Install(ctx context.Context, request string, options Options) (string, error) {
	store, err := options.store()
	if err != nil {
		return "", err
	}
	versions, err := resolve(ctx, request, store)
	if err != nil {
		return "", err
	}
	return store.Install(ctx, versions[0])
}

// Installed is Options.Installed for the default source. An unknown source has installed nothing.
func Installed() []string {
	versions, _ := Options{}.Installed()
	return versions
}

// Installed returns the versions in the user's cache folder that came from the source, oldest first.
func (o Options) Installed() ([]string, error) {
	store, err := o.store()
	if err != nil {
		return nil, err
	}
	return store.Installed(), nil
}

// Releases returns every version that the source has a build of for this machine, oldest first. If the kind
// is Container, it goes by the builds for Linux.
func Releases(ctx context.Context, options Options) ([]string, error) {
	store, err := options.store()
	if err != nil {
		return nil, err
	}
	return store.Releases(ctx)
}

// CompareVersions orders two exact versions, as a sort function does.
func CompareVersions(a, b string) int { return install.Compare(a, b) }
