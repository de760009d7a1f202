package resolve

import (
	"net/url"
	"path"
	"runtime"
	"strings"
	"unicode/utf8"

	whatwg "github.com/nlnwa/whatwg-url/url"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/release"
)

const fileScheme = "file://"

// isPlain reports whether text reads the same as a path and as a URL's path. Nearly all specifiers do, and for
// those the URL parser, which costs more than the rest of resolution together, can be left out.
func isPlain(text string) bool {
	for i := range len(text) {
		switch c := text[i]; {
		case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z', '0' <= c && c <= '9':
		case c == '/', c == '.', c == '-', c == '_', c == '@', c == '+', c == '$':
		default:
			return false
		}
	}
	return true
}

// plainPath gives the path of a file: URL that needs no parsing.
func plainPath(href string) (string, bool) {
	name, ok := strings.CutPrefix(href, fileScheme)
	return name, ok && strings.HasPrefix(name, "/") && isPlain(name) && !strings.Contains(name, "//")
}

// FileURL gives the URL of an absolute path, as url.pathToFileURL does.
func FileURL(name string) string {
	if isPlain(name) {
		return fileScheme + name
	}
	const hex = "0123456789ABCDEF"
	href := []byte(fileScheme)
	for _, c := range []byte(name) {
		if c <= ' ' || c > '~' || strings.IndexByte("\"#%<>?[\\]^`{|}~", c) >= 0 {
			href = append(href, '%', hex[c>>4], hex[c&15])
		} else {
			href = append(href, c)
		}
	}
	return string(href)
}

// FilePath gives the path of a normalised file: URL, as url.fileURLToPath does.
func FilePath(href string) (string, error) {
	if name, ok := plainPath(href); ok {
		return name, nil
	}
	rest, ok := strings.CutPrefix(href, fileScheme)
	if !ok {
		return "", nodeerr.New("ERR_INVALID_URL_SCHEME", "file")
	}
	if !strings.HasPrefix(rest, "/") {
		return "", nodeerr.New("ERR_INVALID_FILE_URL_HOST", runtime.GOOS)
	}
	encoded, _ := splitSuffix(rest)
	if strings.Contains(strings.ToLower(encoded), "%2f") {
		return "", nodeerr.New("ERR_INVALID_FILE_URL_PATH")
	}
	name, err := url.PathUnescape(encoded)
	if err != nil || !utf8.ValidString(name) {
		return "", nodeerr.New("/malformed-uri")
	}
	return name, nil
}

// displayPath names a URL in a message: by its path if it has one.
func displayPath(href string) string {
	if name, err := FilePath(href); err == nil {
		return name
	}
	return href
}

// splitSuffix parts a URL before its query and fragment.
func splitSuffix(href string) (head, suffix string) {
	if i := strings.IndexAny(href, "?#"); i >= 0 {
		return href[:i], href[i:]
	}
	return href, ""
}

func hasEncodedSeparator(text string) bool {
	if !strings.Contains(text, "%") {
		return false
	}
	text = strings.ToLower(text)
	return strings.Contains(text, "%2f") || strings.Contains(text, "%5c")
}

// join resolves ref against the URL base.
func (r *Resolver) join(ref, base string) (string, error) {
	if dir, ok := plainPath(base); ok && ref != "" && isPlain(ref) && !strings.Contains(ref, "//") {
		if ref[0] == '/' {
			dir = "/"
		}
		joined := path.Join(dir[:strings.LastIndexByte(dir, '/')+1], ref)
		if last := ref[strings.LastIndexByte(ref, '/')+1:]; joined != "/" && isDotSegment(last, "") {
			joined += "/"
		}
		return fileScheme + joined, nil
	}
	parsed, err := whatwg.ParseRef(base, ref)
	if err != nil {
		return "", nodeerr.New("ERR_INVALID_URL").With("input", ref).With("base", base)
	}
	return r.serialise(parsed), nil
}

func isDotSegment(segment, also string) bool {
	return segment == "." || segment == ".." || segment == also
}

// parseURL normalises text if it is an absolute URL.
func (r *Resolver) parseURL(text string) (string, bool) {
	if !strings.Contains(text, ":") {
		return "", false
	}
	if name, ok := plainPath(text); ok && !strings.Contains(name, "/.") {
		return text, true
	}
	if id, ok := strings.CutPrefix(text, "node:"); ok && isPlain(id) {
		return text, true
	}
	parsed, err := whatwg.Parse(text)
	if err != nil {
		return "", false
	}
	return r.serialise(parsed), true
}

func (r *Resolver) serialise(u *whatwg.Url) string {
	if r.release.Has(release.ImportEncodesCaret) && !u.OpaquePath() {
		head, suffix := splitSuffix(u.Href(false))
		return strings.ReplaceAll(head, "^", "%5E") + suffix
	}
	return u.Href(false)
}
