package binding

import "github.com/nodediff/nodediff/impl/internal/realm"

func systemBindings() realm.Table { return realm.Table{} }
