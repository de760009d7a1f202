// Package thread holds what passes between realms: ports, cloning, and the thread that runs asynchronous hooks.
package thread

import (
	"embed"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

// Scripts holds the package's JavaScript.
//
//go:embed *.js
var Scripts embed.FS

// Bindings lists the package's bindings.
func Bindings() realm.Table {
	return realm.Table{"hooks_realm": hooksRealmBinding, "messaging": messagingBinding, "shared": sharedBinding}
}
