package realm

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/startup"
)

// Role is what a realm is for. JavaScript sees it as the string.
type Role string

// Every role has the same bootstrap.
const (
	RoleMain   Role = ""
	RoleWorker Role = "worker"
	RoleHooks  Role = "hooks" // runs the asynchronous module hooks of the realm that started it
)

// Seed describes a realm that another one starts. What it has no field for is inherited.
type Seed struct {
	Role    Role
	Host    *host.Host
	Options *startup.Options
	// Bindings replace those of the same names.
	Bindings Table
	// Fatal, if set, gets an uncaught exception in place of standard error.
	Fatal func(thrown goja.Value)
}
