package binding

import (
	"errors"
	"fmt"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/syntax/typescript"
)

func typescriptBindings() realm.Table { return realm.Table{"typescript": typescriptBinding} }

func typescriptBinding(r *realm.Realm) realm.Exports {
	options := typescript.Options{RefuseRegrouping: r.Release.Has(release.StripRefusesRegrouping)}
	return realm.Exports{
		// strip gives JavaScript text, or a description of the failure.
		"strip": func(source, name string) any {
			code, err := typescript.Strip(source, options)
			var failed *typescript.Error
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
