package esm

import (
	"bytes"
	"encoding/base64"
	"path"
	"strconv"
	"strings"

	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/resolve"
)

// formats tells a module's format from its URL. Any goroutine may use it.
type formats struct {
	resolver                  *resolve.Resolver
	files                     host.FS
	defaultType               string
	detect, types, wasm, node bool
}

// ambiguous is the format of a file that only its syntax can place.
const ambiguous = "ambiguous"

func newFormats(r *realm.Realm) formats {
	return formats{
		resolver:    r.Resolver,
		files:       r.Host.FS,
		defaultType: r.Options.String("--experimental-default-type"),
		detect:      r.Options.Bool("--experimental-detect-module"),
		types:       r.Options.Bool("--experimental-strip-types"),
		wasm:        r.Release.Has(release.ImportWasm) || r.Options.Bool("--experimental-wasm-modules"),
		node:        r.Release.Has(release.ImportAddons),
	}
}

// of gives one of the formats that hooks see, or ambiguous (perhaps with "-typescript"), or "" if it is unknown.
func (f formats) of(url string) (string, error) {
	switch scheme, rest, _ := strings.Cut(url, ":"); scheme {
	case "file":
		return f.ofFile(url)
	case "data":
		return f.ofMediaType(rest), nil
	case "node":
		return "builtin", nil
	}
	return "", nil
}

// ofFile implements ESM_FILE_FORMAT.
func (f formats) ofFile(url string) (string, error) {
	name := url
	if end := strings.IndexAny(url, "?#"); end >= 0 {
		name = url[:end]
	}
	switch extension := path.Ext(strings.TrimPrefix(path.Base(name), ".")); {
	case extension == ".mjs":
		return "module", nil
	case extension == ".cjs":
		return "commonjs", nil
	case extension == ".json":
		return "json", nil
	case extension == ".js" || extension == "":
		format, err := f.ofScope(url)
		if extension == "" && format != "commonjs" && err == nil && f.wasm && f.startsAsWasm(url) {
			return "wasm", nil
		}
		return format, err
	case extension == ".mts" && f.types:
		return "module-typescript", nil
	case extension == ".cts" && f.types:
		return "commonjs-typescript", nil
	case extension == ".ts" && f.types:
		format, err := f.ofScope(url)
		return format + "-typescript", err
	case extension == ".wasm" && f.wasm:
		return "wasm", nil
	case extension == ".node" && f.node:
		return "addon", nil
	}
	return "", nil
}

// startsAsWasm leaves a file that cannot be read for the load step to report.
func (f formats) startsAsWasm(url string) bool {
	data, _ := readFile(f.files, url)
	return bytes.HasPrefix(data, []byte("\x00asm"))
}

func (f formats) ofScope(url string) (string, error) {
	switch declared, err := f.resolver.PackageType(url); {
	case declared != "" || err != nil:
		return declared, err
	case f.defaultType == "module" && !strings.Contains(url, "/node_modules/"):
		return "module", nil
	case f.defaultType == "" && f.detect:
		return ambiguous, nil
	}
	return "commonjs", nil
}

func (f formats) ofMediaType(rest string) string {
	header, _, _ := strings.Cut(rest, ",")
	mediaType, _, _ := strings.Cut(header, ";")
	switch lower := strings.ToLower(strings.TrimSpace(mediaType)); {
	case lower == "text/javascript" || lower == "application/javascript":
		return "module"
	case mediaType == "application/json":
		return "json"
	case mediaType == "application/wasm" && f.wasm:
		return "wasm"
	}
	return ""
}

// readData gives the body of a data: URL.
func readData(url string) ([]byte, error) {
	withoutFragment, _, _ := strings.Cut(url, "#")
	header, body, ok := strings.Cut(withoutFragment, ",")
	body = percentDecode(body)
	if ok && strings.HasSuffix(strings.ToLower(header), ";base64") {
		data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(body), ""), "="))
		body, ok = string(data), err == nil
	}
	if !ok {
		return nil, nodeerr.New("ERR_INVALID_URL").With("input", url)
	}
	return []byte(body), nil
}

// percentDecode leaves a malformed escape as it is, where net/url would refuse the whole text.
func percentDecode(text string) string {
	var decoded strings.Builder
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '%' && i+2 < len(text) {
			if n, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(n), i+2
			}
		}
		decoded.WriteByte(c)
	}
	return decoded.String()
}
