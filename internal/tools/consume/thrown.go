package consume

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/internal/tools/publish"
	"github.com/nodediff/nodediff/oracle"
)

// thrown is an error, or else how a process ended.
type thrown struct {
	Name, Code, Syscall, Message, Stack string
	Cause                               *thrown
}

var loaderCodes = []string{
	"MODULE_NOT_FOUND", "ERR_MODULE_NOT_FOUND", "ERR_REQUIRE_ESM", "ERR_REQUIRE_ASYNC_MODULE", "ERR_DLOPEN_FAILED",
	"ERR_PACKAGE_PATH_NOT_EXPORTED", "ERR_PACKAGE_IMPORT_NOT_DEFINED", "ERR_UNSUPPORTED_DIR_IMPORT",
	"ERR_UNKNOWN_FILE_EXTENSION", "ERR_UNKNOWN_BUILTIN_MODULE",
}

// isLoaders reports whether the error is a failure to find or link code, which no argument explains.
func (t *thrown) isLoaders() bool { return t != nil && slices.Contains(loaderCodes, t.Code) }

// The runtimes give these facts only inside an error's message and stack.
var (
	place    = regexp.MustCompile(`(file://)?` + oracle.Root + `/(node_modules/[^\n:]+):(\d+)`)
	importer = regexp.MustCompile(`from (?:referrer )?['"]?(file://)?` + oracle.Root + `/(node_modules/[^\n'"]+)()`)
	// fromConsumer names one of our own scripts, which stand for any user.
	fromConsumer = regexp.MustCompile(`( imported)? from ['"]?(file://)?` + oracle.Root + `/\w+\.js['"]?`)
	quoted       = regexp.MustCompile(`['"]([^'"\n]+)['"]`)
	bareName     = regexp.MustCompile(`^(@[^/:]+/)?[^./#:@][^/:]*(/|$)`)
)

// sought returns the specifier that could not be found, or "" for any other error.
func (t *thrown) sought() string {
	if match := quoted.FindStringSubmatch(t.Message); match != nil && strings.HasSuffix(t.Code, "MODULE_NOT_FOUND") {
		return match[1]
	} else if t.Cause != nil {
		return t.Cause.sought()
	}
	return ""
}

// absentPackage returns the name of the package that could not be found, or "".
func (t *thrown) absentPackage() string {
	return strings.TrimSuffix(bareName.FindString(t.sought()), "/")
}

var forBundlers = regexp.MustCompile(`^(ReferenceError: (window|document|self|navigator) is not defined|` +
	`SyntaxError: (Cannot use (import statement|'import.meta') outside a module|Unexpected token '?(export|import)))`)

// wantsBundler reports whether the error is that of code which was built for a browser or a bundler.
func (t *thrown) wantsBundler() bool { return forBundlers.MatchString(t.Name + ": " + t.Message) }

var addon = regexp.MustCompile(`\.node\b|build/(Release|Debug)/|No native build`)

// lacksAddon reports whether the error is for lack of an addon that npm would have built on installing.
func (r *release) lacksAddon(t *thrown) bool {
	return t.Code != "ERR_DLOPEN_FAILED" && addon.MatchString(t.Message) &&
		slices.ContainsFunc(r.Project.Names(), func(name string) bool { return path.Base(name) == "binding.gyp" })
}

// describe returns the error in one line, its place, and the fingerprint of its cause.
func (r *release) describe(t *thrown) Finding {
	finding := r.locate(t)
	cause := []any{reworded.ReplaceAllString(finding.Detail, "$1$2"), finding.File}
	switch sought := t.sought(); {
	case strings.HasPrefix(sought, "."): // One absent file, whoever asks for it and in whichever way.
		cause = []any{strings.TrimSuffix(path.Join(path.Dir(finding.File), sought), ".js")}
	case strings.HasPrefix(sought, oracle.Root):
		cause = []any{strings.TrimSuffix(r.shorten(sought), ".js")}
	case t.Code == "ERR_REQUIRE_ESM": // Node has had three wordings.
		cause[0] = t.Code
	}
	finding.Fingerprint = jsonfile.Digest(cause...)
	return finding
}

// reworded matches what versions of V8 say differently of one error. Its groups hold what they agree on.
var reworded = regexp.MustCompile(`propert(?:y '.*'|ies) of (null|undefined)(?: \(\w+ '.*'\))?$|token '?([^']+)'?$`)

// shorten spells the paths in a text as the package's author would.
func (r *release) shorten(text string) string {
	return strings.NewReplacer("file://", "", oracle.Root+"/"+r.Home()+"/", "", oracle.Root+"/"+publish.Store,
		"node_modules", oracle.Root+"/", "").Replace(text)
}

func (r *release) locate(t *thrown) (finding Finding) {
	finding.Detail, _, _ = strings.Cut(r.shorten(fromConsumer.ReplaceAllString(strings.TrimSpace(t.Message), "")), "\n")
	if t.Code != "" && !strings.Contains(finding.Detail, t.Code) {
		finding.Detail = strings.TrimSpace(t.Name+" ["+t.Code+"]") + ": " + finding.Detail
	} else if t.Name != "" && t.Name != exitName {
		finding.Detail = t.Name + ": " + finding.Detail
	}
	match := place.FindStringSubmatch(t.Stack)
	if from := importer.FindStringSubmatch(t.Message); from != nil && (match == nil || t.Code == "ERR_MODULE_NOT_FOUND") {
		match = from
	}
	if match == nil {
		return finding
	}
	file := match[2]
	if decoded, err := url.PathUnescape(file); err == nil && match[1] != "" {
		file = decoded
	}
	finding.File = r.shorten(oracle.Root + "/" + file)
	if finding.Line, _ = strconv.Atoi(match[3]); finding.Line == 0 && t.sought() != "" {
		source, _ := r.Project.File(file) // An import that is not found has no frame.
		text, _ := source.Read()
		finding.Line = lineOf(string(text), cmp.Or(t.absentPackage(), path.Base(t.sought())))
	}
	return finding
}
