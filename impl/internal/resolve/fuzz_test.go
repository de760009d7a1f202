package resolve_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/resolve"
)

// FuzzResolve asks both algorithms for a specifier, from inside and outside a package, on every release. Each must
// give a file that exists or an error that scripts can be shown.
func FuzzResolve(f *testing.F) {
	f.Add(`{"name": "p", "exports": {".": [{"import": "./a.js"}, null], "./x/*": "./x/*.js"}}`, "p/x/y")
	f.Add(`{"imports": {"#a/*": {"node": "p/*", "default": "./b.js"}}, "main": "x"}`, "#a/a.js")
	f.Add("\uFEFF{\"main\": \"\\u0061\", \"type\": 1}", "../p/x/%2e%2e/a.js?q#f")
	f.Add(`{"exports": "./../a.js"}`, "file:///app/link.mjs")
	f.Fuzz(func(t *testing.T, manifest, specifier string) {
		files := app(manifest)
		check := func(file string, err error) {
			if _, coded := errors.AsType[*nodeerr.Error](err); err != nil && !coded {
				t.Errorf("%q with %q: an error without wording: %v", specifier, manifest, err)
			}
			if _, exists := files[file]; err == nil && file != "" && !exists {
				t.Errorf("%q with %q: no file %q", specifier, manifest, file)
			}
		}
		for _, rel := range release.All() {
			r := resolve.New(files, rel, resolve.Options{})
			for _, parent := range []string{mainURL, inP + "index.js"} {
				url, err := r.Import(resolve.Request{Specifier: specifier, Parent: parent, Conditions: []string{"import"}})
				if err != nil {
					check("", err)
				} else if strings.HasPrefix(url, "file:") {
					check(resolve.FilePath(url))
				}
			}
			q := &resolve.Require{Request: specifier, Extensions: []string{".js"}, Stat: files.kind, Realpath: r.Realpath}
			check(r.FindIn("/app/node_modules", q))
			check(r.LoadPackageSelf("/app/node_modules/p/index.js", q))
			check(r.LoadPackageImports("/app/node_modules/p/index.js", q))
		}
	})
}

func (t tree) kind(name string) int {
	switch info, err := t.Stat(name); {
	case err != nil:
		return -1
	case info.IsDir():
		return resolve.StatFolder
	}
	return resolve.StatFile
}
