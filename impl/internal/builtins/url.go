package builtins

import (
	"net/netip"
	"strings"

	whatwg "github.com/nlnwa/whatwg-url/url"
	"golang.org/x/net/idna"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/resolve"
)

// urlBinding keeps no state: a URL is its href, and each function gives all its parts, or null if it is invalid.
func urlBinding(r *realm.Realm) realm.Exports {
	setters := map[string]func(*whatwg.Url, string){
		"protocol": (*whatwg.Url).SetProtocol,
		"username": (*whatwg.Url).SetUsername,
		"password": (*whatwg.Url).SetPassword,
		"host":     (*whatwg.Url).SetHost,
		"hostname": (*whatwg.Url).SetHostname,
		"port":     (*whatwg.Url).SetPort,
		"pathname": (*whatwg.Url).SetPathname,
		"search":   (*whatwg.Url).SetSearch,
		"hash":     (*whatwg.Url).SetHash,
	}
	parts := func(u *whatwg.Url, err error) any {
		if err != nil {
			return nil
		}
		return urlParts(r.Release, u)
	}
	return realm.Exports{
		"parse":   func(input string) any { return parts(whatwg.Parse(input)) },
		"resolve": func(input, base string) any { return parts(parseAgainst(input, base)) },
		"update": func(href, part, value string) any {
			u, err := whatwg.Parse(href)
			if err == nil {
				setters[part](u, value)
			}
			return parts(u, err)
		},
		"ipVersion": ipVersion,
		"fileURL":   resolve.FileURL,
		"filePath":  resolve.FilePath,
		"toUnicode": func(domain string) string {
			decoded, _ := idna.ToUnicode(domain) // labels that fail stay as they are
			return decoded
		},
	}
}

func ipVersion(text string) int {
	address, err := netip.ParseAddr(text)
	switch {
	case err != nil:
		return 0
	case address.Is4():
		return 4
	}
	return 6
}

// parseAgainst differs from whatwg.ParseRef in refusing an empty base.
func parseAgainst(input, base string) (*whatwg.Url, error) {
	u, err := whatwg.Parse(base)
	if err != nil {
		return nil, err
	}
	return u.Parse(input)
}

func urlParts(node release.Release, u *whatwg.Url) realm.Exports {
	href, path := u.Href(false), u.Pathname()
	if node.Has(release.ImportEncodesCaret) {
		// Two additions to the URL Standard that the parser predates.
		end := strings.IndexAny(href+"?", "?#")
		start := end - len(path)
		if !u.OpaquePath() {
			path = strings.ReplaceAll(path, "^", "%5E")
		} else if head, ok := strings.CutSuffix(path, " "); ok {
			path = head + "%20"
		}
		href = href[:start] + path + href[end:]
	}
	return realm.Exports{
		"href": href, "protocol": u.Protocol(), "username": u.Username(), "password": u.Password(), "host": u.Host(),
		"hostname": u.Hostname(), "port": u.Port(), "pathname": path, "search": u.Search(), "hash": u.Hash(),
	}
}
