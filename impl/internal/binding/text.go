package binding

import "github.com/nodediff/nodediff/impl/internal/realm"

func textBindings() realm.Table { return realm.Table{} }
