package realm

import "github.com/dop251/goja"

// Entry names a function of a built-in module that Go calls.
type Entry struct{ module, name string }

// Every place at which Go enters JavaScript, other than through a callback that JavaScript handed over.
var (
	EnterCallback = Entry{"internal/tasks", "enter"}
	AttemptTask   = Entry{"internal/tasks", "attempt"}

	Preload    = Entry{"internal/main/run_main_module", "preload"}
	BeforeExit = Entry{"internal/bootstrap/node", "beforeExit"}
	Finish     = Entry{"internal/bootstrap/node", "finish"}
	Leave      = Entry{"internal/bootstrap/node", "leave"}

	DeliverSignal = Entry{"internal/process/methods", "deliver"}
	InLocale      = Entry{"internal/intl/locale", "call"}
	StandIn       = Entry{"internal/unsupported", "standIn"}

	ImportDynamically = Entry{"internal/modules/esm/loader", "importDynamically"}
	WarnOfAssertion   = Entry{"internal/modules/esm/explain", "warnOfAssertion"}
	StartThread       = Entry{"internal/thread/child", "start"}
	ReportToParent    = Entry{"internal/thread/child", "report"}
	AnswerHook        = Entry{"internal/thread/hooks_server", "answer"}
)

// MainOf is the entry of a main script.
func MainOf(script string) Entry { return Entry{"internal/main/" + script, "main"} }

// Embedded is an entry of the JavaScript side of package gonode.
func Embedded(name string) Entry { return Entry{"internal/main/embedded", name} }

// Function loads the module of an entry and gives its function. Call it inside Loop.Enter.
func (r *Realm) Function(e Entry) goja.Value { return r.Require(e.module).Get(e.name) }

// Enter calls an entry, as Call does a function.
func (r *Realm) Enter(e Entry, args ...any) goja.Value { return r.Call(r.Function(e), args...) }
