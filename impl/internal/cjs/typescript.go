package cjs

import (
	"errors"
	"fmt"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

func typescriptBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		// strip gives JavaScript text, or a description of the failure.
		"strip": func(source, name string, transform bool) any {
			options := v8.StripOptions{RefuseRegrouping: r.Release.Has(release.StripRefusesRegrouping), Transform: transform}
			code, err := v8.StripTypes(source, options)
			var failed *v8.StripError
			if !errors.As(err, &failed) {
				return code
			}
			line, excerpt := failed.Excerpt(source)
			return realm.Exports{
				"message":     failed.Message,
				"unsupported": failed.Unsupported,
				"excerpt":     fmt.Sprintf("%s:%d\n%s", name, line, excerpt),
			}
		},
	}
}
