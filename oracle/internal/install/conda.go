package install

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
)

func fetchConda(ctx context.Context, version, dir string) error {
	_, err := micromamba(ctx, "create", "--yes", "--quiet", "--prefix", dir, "nodejs=="+version)
	return err
}

func condaReleases(ctx context.Context) ([]string, error) {
	out, err := micromamba(ctx, "search", "--json", "nodejs")
	if err != nil {
		return nil, err
	}
	var answer struct {
		Result struct{ Pkgs []struct{ Version string } }
	}
	if err := json.Unmarshal(out, &answer); err != nil {
		return nil, fmt.Errorf("micromamba search: %w", err)
	}
	var versions []string
	for _, build := range answer.Result.Pkgs {
		versions = append(versions, build.Version)
	}
	return versions, nil
}

func micromamba(ctx context.Context, args ...string) ([]byte, error) {
	args = append(args, "--override-channels", "--channel", "conda-forge")
	out, err := exec.CommandContext(ctx, "micromamba", args...).Output()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, errors.New("micromamba is not on PATH: install it, or use --node-source nodejs.org")
	}
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, fmt.Errorf("micromamba %s failed: `nodediff node list --available` shows what conda-forge has\n%s",
			args[0], bytes.TrimSpace(failure.Stderr))
	}
	return out, err
}
