package binding

import "github.com/nodediff/nodediff/impl/internal/realm"

func engineBindings() realm.Table { return realm.Table{} }
