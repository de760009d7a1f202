package builtins

import (
	"os"
	"syscall"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"github.com/nodediff/nodediff/impl/internal/builtins/child"
	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
)

// sharedFile carries a file through JavaScript, from the binding that opened it to a child. It has no methods.
type sharedFile struct{ file *os.File }

type spawner struct{ r *realm.Realm }

func spawnBinding(r *realm.Realm) realm.Exports {
	s := spawner{r}
	exports := realm.Exports{
		"spawn":     s.spawn,
		"spawnSync": s.spawnSync,
		"adopt": func(shared sharedFile) (realm.Exports, error) {
			pipe, err := child.Adopt(shared.file)
			if err != nil {
				return nil, shortError(err, "open")
			}
			return newChannel(r, pipe).exports(), nil
		},
	}
	if r.Release != release.Default() {
		exports["releaseEntry"] = release.InheritedVariable + "=" + r.Release.Line()
	}
	return exports
}

// start takes { file, args, env, cwd, stdio, detached, uid, gid }. Each of stdio is 'pipe', a shared file or null.
func (s spawner) start(options *goja.Object, call string) (*child.Process, error) {
	c := child.Command{
		File:     options.Get("file").String(),
		Dir:      options.Get("cwd").String(),
		Detached: options.Get("detached").ToBoolean(),
	}
	var stdio []any
	s.r.Throw(s.r.VM.ExportTo(options.Get("args"), &c.Args))
	s.r.Throw(s.r.VM.ExportTo(options.Get("env"), &c.Env))
	s.r.Throw(s.r.VM.ExportTo(options.Get("stdio"), &stdio))
	for _, entry := range stdio {
		shared, _ := entry.(sharedFile)
		c.Stdio = append(c.Stdio, child.Stdio{Pipe: entry == "pipe", File: shared.file})
	}
	if uid, gid := options.Get("uid"), options.Get("gid"); !goja.IsNull(uid) || !goja.IsNull(gid) {
		c.User = &syscall.Credential{Uid: idOr(uid, os.Getuid()), Gid: idOr(gid, os.Getgid()), NoSetGroups: os.Getuid() != 0}
	}
	process, err := child.Start(s.r.Host, c)
	return process, shortError(err, call+" "+c.File)
}

func idOr(id goja.Value, own int) uint32 {
	if goja.IsNull(id) {
		return uint32(own)
	}
	return uint32(id.ToInteger())
}

// outcome gives the exit code and the signal's name, one of them nil.
func outcome(status child.Status) (code, signal any) {
	if status.Signal != 0 {
		return nil, unix.SignalName(status.Signal)
	}
	return status.Code, nil
}

func (s spawner) spawn(options *goja.Object, onExit goja.Value) (realm.Exports, error) {
	process, err := s.start(options, "spawn")
	if err != nil {
		return nil, err
	}
	attached := !s.r.Host.OwnsProcess && !options.Get("detached").ToBoolean()
	running, reaped, exited := s.r.Loop.Hold(), make(chan struct{}), s.r.Bind(onExit)
	forget := s.r.Loop.OnClose(func() {
		// Otherwise the goroutine below would outlive an embedded runtime.
		if attached && process.Kill() == nil {
			<-reaped
		}
	})
	go func() {
		code, signal := outcome(process.Wait())
		close(reaped)
		s.r.Loop.Post(func() {
			running.Close()
			forget()
			exited(code, signal)
		})
	}()
	pipes := make([]any, len(process.Pipes))
	for fd, pipe := range process.Pipes {
		if pipe != nil {
			pipes[fd] = newChannel(s.r, pipe).exports()
		}
	}
	return realm.Exports{
		"pid":   process.Pid,
		"pipes": pipes,
		"kill":  func(signal int) bool { return process.Signal(syscall.Signal(signal)) == nil },
		"ref":   func() { running.Ref() },
		"unref": func() { running.Unref() },
	}, nil
}

func (s spawner) spawnSync(
	options *goja.Object, input goja.Value, timeout int64, maxBuffer float64, signal int,
) (realm.Exports, error) {
	process, err := s.start(options, "spawnSync")
	if err != nil {
		return nil, err
	}
	result := realm.Exports{"pid": process.Pid}
	collected, status, err := process.Collect(payload(input), child.Limits{
		Timeout:   time.Duration(timeout) * time.Millisecond,
		MaxOutput: maxBuffer,
		Signal:    syscall.Signal(signal),
		Cancel:    s.r.Loop.Done(),
	})
	if err != nil {
		result["error"] = s.r.Error(nodeerr.Syscall(err, "spawnSync "+options.Get("file").String()))
	}
	output := make([]any, len(collected))
	for fd, data := range collected {
		if fd > 0 && process.Pipes[fd] != nil {
			output[fd] = s.r.VM.NewArrayBuffer(append([]byte{}, data...))
		}
	}
	result["output"] = output
	result["status"], result["signal"] = outcome(status)
	return result, nil
}
