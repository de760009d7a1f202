// Package thread runs further realms of a program, each on a goroutine of its own: workers, and the one for
// asynchronous hooks. It also holds what passes between realms: messages, ports and shared memory.
package thread

import (
	"embed"
	"errors"
	"strconv"
	"sync"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/loop"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/thread/wire"
)

// Scripts holds the package's JavaScript.
//
//go:embed *.js
var Scripts embed.FS

// errTerminated stops a thread from outside.
var errTerminated = errors.New("the thread was terminated")

// thread is a realm as its family knows it. The main realm's has only a family.
type thread struct {
	family *family
	id     int
	seed   realm.Seed
	parent *realm.Realm
	depth  int // of calls

	terminate func()
	stopping  chan struct{} // closed by terminate
	ended     chan struct{} // closed when the realm has been closed and its goroutine is done with it
	cause     error         // why it ended; set before ended is closed
	hold      *loop.Handle  // in the parent's loop

	hooks *hooks // for that role only
}

// Bindings lists the package's bindings for a main realm.
func Bindings() realm.Table { return (&thread{family: &family{}}).bindings() }

func (t *thread) bindings() realm.Table {
	return realm.Table{
		"messaging": t.messagingBinding, "shared": sharedBinding, "thread": t.threadBinding, "wire": wire.Binding,
	}
}

func (t *thread) threadBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		"id":        t.id,
		"prepare":   func(settings *goja.Object) (*thread, error) { return t.prepare(r, settings) },
		"start":     (*thread).start,
		"terminate": func(child *thread) { child.terminate() },
		"ref":       func(child *thread) { child.hold.Ref() },
		"unref":     func(child *thread) { child.hold.Unref() },
		"ask":       (*thread).ask,
		"askLater":  (*thread).askLater,
	}
}

// prepare checks what a new thread is to be, and starts nothing. The lists among the settings may be null.
func (t *thread) prepare(parent *realm.Realm, settings *goja.Object) (*thread, error) {
	list := func(name string) (items []string) {
		if array, ok := settings.Get(name).(*goja.Object); ok {
			items = make([]string, array.Get("length").ToInteger())
			for i := range items {
				items[i] = array.Get(strconv.Itoa(i)).String()
			}
		}
		return items
	}
	env := parent.Host.Env
	if environ := list("environ"); environ != nil {
		env = host.NewEnv(environ)
	}
	ownEnv := settings.Get("ownEnv").ToBoolean()
	options, err := parent.Options.ForThread(list("args"), list("execArgv"), env, ownEnv)
	if err != nil {
		return nil, err
	}
	child := &thread{family: t.family, parent: parent, stopping: make(chan struct{}), ended: make(chan struct{})}
	child.terminate = sync.OnceFunc(func() { close(child.stopping) })
	child.seed = realm.Seed{Role: realm.Role(settings.Get("role").String()), Host: parent.Host.Fork(env), Options: options}
	child.seed.Host.KeepsFiles = settings.Get("keepsFiles").ToBoolean()
	child.depth = depthOf(settings.Get("stackSizeMb").ToFloat())
	return child, nil
}

// depthOf gives about as many small frames as V8 fits into a worker's stack, of which Node keeps a part for itself.
// The upper bound keeps recursion through built-ins within Go's own stack.
func depthOf(megabytes float64) int {
	const reserved, framesPerMegabyte, fewest, most = 0.1875, 13_000, 500, 200_000
	return int(min(max((megabytes-reserved)*framesPerMegabyte, fewest), most))
}

// start runs a prepared thread, and gives its id and the parent's ends of its two channels. onExit gets its status,
// and a message if the engine failed.
func (t *thread) start(setup *message, onExit goja.Value) realm.Exports {
	t.family.Lock()
	t.family.lastID++
	t.id = t.family.lastID
	t.family.Unlock()
	control, innerControl := t.family.channel()
	public, innerPublic := t.family.channel()
	ends := &message{}
	for _, end := range []*port{innerControl, innerPublic, t.family.join("thread:" + strconv.Itoa(t.id))} {
		t.family.load(ends, end)
	}
	// The end of an unreferenced worker may go unnoticed. That of the hooks ends the program.
	tell, exited := t.parent.Loop.Offer, t.parent.Bind(onExit)
	if t.seed.Role == realm.RoleHooks {
		tell, t.hooks = t.parent.Loop.Post, &hooks{booted: make(chan struct{}), waiting: map[*request]bool{}}
	}
	t.hold = t.parent.Loop.Hold()
	forget := t.parent.Loop.OnClose(func() { <-t.ended })
	go func() {
		t.run(setup, ends)
		t.family.Lock()
		setup.drop()
		ends.drop()
		t.family.Unlock()
		close(t.ended)
		tell(func() {
			t.hold.Close()
			forget()
			exited(t.outcome())
		})
	}()
	return realm.Exports{"id": t.id, "control": control, "public": public}
}

// run is the life of the thread's realm, which ends with its parent's at the latest.
func (t *thread) run(setup, ends *message) {
	var r *realm.Realm
	t.seed.Bindings = t.bindings()
	if t.hooks == nil {
		t.seed.Fatal = func(thrown goja.Value) { r.Enter(realm.ReportToParent, thrown) }
	}
	r = t.parent.Fork(t.seed)
	r.VM.SetMaxCallStackSize(t.depth)
	t.seed = realm.Seed{} // A Worker that a script keeps must not keep the realm.
	var watcher sync.WaitGroup
	watcher.Go(func() {
		select {
		case <-t.stopping:
		case <-t.parent.Loop.Done():
		case <-r.Loop.Done():
			return
		}
		r.Stop(errTerminated)
	})
	r.Loop.Enter(func() { r.Enter(realm.StartThread, setup, ends.unload(r.VM)) })
	if t.hooks != nil {
		t.hooks.serve(r)
	} else {
		r.Finish()
	}
	t.cause = r.Loop.Err()
	r.Loop.Close()
	watcher.Wait()
}

// outcome gives the status of a thread that has ended, and what went wrong if that was not the script's doing.
func (t *thread) outcome() (status int, failure string) {
	if exit, ok := errors.AsType[*realm.Exit](t.cause); ok {
		return exit.Code, ""
	} else if errors.Is(t.cause, errTerminated) {
		return 1, ""
	}
	return 1, t.cause.Error()
}
