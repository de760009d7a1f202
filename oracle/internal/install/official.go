package install

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"debug/elf"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/google/renameio/v2"
)

const downloadTimeout = 15 * time.Minute

func mirror() string {
	return strings.TrimSuffix(cmp.Or(os.Getenv("NODEJS_ORG_MIRROR"), "https://nodejs.org/dist"), "/")
}

// platformOf names a system with this machine's processor as Node's archives do, such as "darwin-x64".
func platformOf(system string) string {
	return system + "-" + cmp.Or(map[string]string{"amd64": "x64", "arm": "armv7l"}[runtime.GOARCH], runtime.GOARCH)
}

// thisPlatform adds "-musl" on a system such as Alpine, which is known by the loader that its shell asks for.
func thisPlatform() string {
	if shell, err := elf.Open("/bin/sh"); err == nil {
		defer shell.Close()
		if section := shell.Section(".interp"); section != nil {
			if loader, _ := section.Data(); bytes.Contains(loader, []byte("ld-musl")) {
				return platformOf(runtime.GOOS) + "-musl"
			}
		}
	}
	return platformOf(runtime.GOOS)
}

// fetchOfficial checks a release archive against SHASUMS256.txt and unpacks the binary, which is all cases need.
func fetchOfficial(ctx context.Context, version, dir string) error {
	platform := thisPlatform()
	name := "node-v" + version + "-" + platform
	release := mirror() + "/v" + version + "/"
	sums, err := download(ctx, release+"SHASUMS256.txt")
	if err != nil {
		return err
	}
	if !bytes.Contains(sums, []byte(name+".tar.gz")) {
		return fmt.Errorf("%s has no build of it for %s: `nodediff node list --available` shows those that it has, and "+
			"NODEJS_ORG_MIRROR names another site", mirror(), platform)
	}
	archive, err := download(ctx, release+name+".tar.gz")
	if err != nil {
		return err
	}
	if !bytes.Contains(sums, fmt.Appendf(nil, "%x  %s.tar.gz", sha256.Sum256(archive), name)) {
		return fmt.Errorf("%s.tar.gz does not match its checksum in SHASUMS256.txt: try again, or check the mirror", name)
	}
	binary, err := extract(archive, name+"/bin/node")
	if err != nil {
		return fmt.Errorf("%s.tar.gz: no bin/node: %w", name, err)
	}
	if err := os.MkdirAll(filepath.Join(dir, "bin"), 0o755); err != nil {
		return err
	}
	return renameio.WriteFile(filepath.Join(dir, "bin", "node"), binary, 0o755, renameio.WithTempDir(dir))
}

func extract(archive []byte, name string) ([]byte, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return nil, err
	}
	for files := tar.NewReader(unzipped); ; {
		header, err := files.Next()
		if err != nil {
			return nil, err
		}
		if header.Name == name {
			return io.ReadAll(files)
		}
	}
}

// officialReleases returns the releases that have an archive for a platform.
func officialReleases(ctx context.Context, platform string) ([]string, error) {
	data, err := download(ctx, mirror()+"/index.json")
	if err != nil {
		return nil, err
	}
	var index []struct {
		Version string
		Files   []string
	}
	if err := json.Unmarshal(data, &index); err != nil {
		return nil, fmt.Errorf("%s/index.json: %w", mirror(), err)
	}
	if arch, ok := strings.CutPrefix(platform, "darwin-"); ok { // The index has its own name for these.
		platform = "osx-" + arch + "-tar"
	}
	var versions []string
	for _, release := range index {
		if release.Files == nil || slices.Contains(release.Files, platform) { // A mirror may leave the lists out.
			versions = append(versions, strings.TrimPrefix(release.Version, "v"))
		}
	}
	return versions, nil
}

func download(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := (&http.Client{Timeout: downloadTimeout}).Do(request)
	if err != nil {
		return nil, fmt.Errorf("%w: check the network, set NODEJS_ORG_MIRROR, or use --node-source conda-forge", err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s: `nodediff node list --available` shows the releases", url, response.Status)
	}
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, fmt.Errorf("%s: the download broke off: %w: try again", url, err)
	}
	return data, nil
}
