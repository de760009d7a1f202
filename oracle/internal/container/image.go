package container

import (
	"archive/tar"
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/cpuguy83/dockercfg"
	"github.com/moby/moby/api/pkg/authconfig"
	"github.com/moby/moby/client"
	"github.com/testcontainers/testcontainers-go"
)

//go:embed Dockerfile
var dockerfile []byte

// programs is what a built image holds beside Node. recipe ends its tag, and must change with them.
var programs = []string{"/bin/cat", "/bin/sh", "/usr/bin/env", "/usr/bin/mkfifo"}

const recipe = "-2"

// Image says which Node a container holds and where its image comes from.
type Image struct {
	Version string
	// Binary returns an installed Node to build the image from. If nil, the official image is used.
	Binary func() (string, error)
	// Log receives a line before a pull or a build.
	Log io.Writer
}

// obtain returns the image's name, pulling or building it if the engine lacks it.
func (i Image) obtain(ctx context.Context, provider *testcontainers.DockerProvider) (string, error) {
	name, get := "node:"+i.Version+"-slim", i.pull
	if i.Binary != nil {
		name, get = "nodediff-node:"+i.Version+recipe, i.build
	}
	// testcontainers adds the hub prefix to the name when it creates a container, so the engine must know it by that.
	tag := path.Join(provider.Config().Config.HubImageNamePrefix, name)
	if _, err := provider.Client().ImageInspect(ctx, tag); err == nil {
		return name, nil
	}
	return name, get(ctx, provider, tag)
}

// pull tries once. testcontainers would go on for a quarter of an hour on a machine that is offline.
func (i Image) pull(ctx context.Context, provider *testcontainers.DockerProvider, tag string) error {
	fmt.Fprintf(i.Log, "Pulling %s\n", tag)
	var options client.ImagePullOptions
	if _, login, err := testcontainers.DockerImageAuth(ctx, tag); err == nil {
		options.RegistryAuth, _ = authconfig.Encode(login) // Strings always encode.
	} else if !errors.Is(err, dockercfg.ErrCredentialsNotFound) {
		fmt.Fprintf(i.Log, "Pulling without the credentials of `docker login`: %v\n", err)
	}
	progress, err := provider.Client().ImagePull(ctx, tag, options)
	if err == nil {
		defer progress.Close()
		err = progress.Wait(ctx)
	}
	if err != nil {
		return fmt.Errorf("%w: pull %s yourself, or use --node-source conda-forge", err, tag)
	}
	return nil
}

func (i Image) build(ctx context.Context, provider *testcontainers.DockerProvider, tag string) error {
	if runtime.GOOS != "linux" {
		return fmt.Errorf("an install on %s cannot run in a Linux container: use --node-source nodejs.org", runtime.GOOS)
	}
	binary, err := i.Binary()
	if err != nil {
		return err
	}
	fmt.Fprintf(i.Log, "Building %s\n", tag)
	files, err := rootFiles(ctx, binary)
	if err != nil {
		return err
	}
	archive, err := buildContext(files)
	if err != nil {
		return err
	}
	repository := strings.TrimSuffix(tag, ":"+i.Version+recipe)
	_, err = provider.BuildImage(ctx, &testcontainers.ContainerRequest{FromDockerfile: testcontainers.FromDockerfile{
		ContextArchive: bytes.NewReader(archive), Repo: repository, Tag: i.Version + recipe, KeepImage: true,
	}})
	return err
}

// rootFiles maps each path in the image to a file of this machine: Node, the programs, and their libraries.
// Node's own move to /usr/local with it, since it finds them relative to itself.
func rootFiles(ctx context.Context, binary string) (map[string]string, error) {
	prefix := filepath.Dir(filepath.Dir(binary))
	files := map[string]string{Node: binary}
	for _, program := range programs {
		files[program] = program
	}
	ldd := exec.CommandContext(ctx, "ldd", slices.Collect(maps.Values(files))...)
	ldd.Env = []string{"PATH=" + os.Getenv("PATH")} // LD_LIBRARY_PATH will not be there to find the same libraries.
	listing, err := ldd.Output()
	if err != nil {
		return nil, fmt.Errorf("list the libraries of %s with ldd: %w", binary, err)
	}
	for _, match := range regexp.MustCompile(`(?m)^\t(?:\S+ => )?(/.*) \(0x`).FindAllSubmatch(listing, -1) {
		library := filepath.Clean(string(match[1]))
		if own, ok := strings.CutPrefix(library, prefix+"/"); ok {
			files["/usr/local/"+own] = library
		} else {
			files[library] = library
		}
	}
	return files, nil
}

func buildContext(files map[string]string) ([]byte, error) {
	contents := map[string][]byte{
		"Dockerfile":      dockerfile,
		"root/etc/passwd": []byte("root:x:0:0::/root:/bin/sh\nnode:x:1000:1000::/home/node:/bin/sh\n"),
	}
	for inImage, onHost := range files {
		data, err := os.ReadFile(onHost)
		if err != nil {
			return nil, err
		}
		contents[path.Join("root", inImage)] = data
	}
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	if err := writer.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: "root/tmp/", Mode: 0o1777}); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		if err := writer.WriteHeader(&tar.Header{Name: name, Mode: 0o755, Size: int64(len(contents[name]))}); err != nil {
			return nil, err
		}
		if _, err := writer.Write(contents[name]); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}
