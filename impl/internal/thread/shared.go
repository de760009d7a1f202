package thread

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync"
	"time"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// sharedMemory is the bytes of a SharedArrayBuffer. Each realm that has them lays an ArrayBuffer of its own over them.
type sharedMemory struct{ bytes []byte }

// waiter is a call of Atomics.wait or waitAsync, on the item that starts at a byte.
type waiter struct {
	at    *byte
	woken chan struct{}
}

// atomics orders all atomic operations of the process, since any two realms may share memory.
var atomics struct {
	sync.Mutex
	waiters []*waiter
}

// sharedBinding serves shared.js. An item of an array arrives as its bytes.
func sharedBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		"share":  func(buffer goja.ArrayBuffer) *sharedMemory { return &sharedMemory{buffer.Bytes()} },
		"cover":  func(memory *sharedMemory) goja.ArrayBuffer { return r.VM.NewArrayBuffer(memory.bytes) },
		"update": update,
		"notify": notify,
		"enlist": enlist,
		"wait":   func(w *waiter, timeout float64) string { return w.wait(timeout, r.Loop.Done()) },
		"waitLater": func(w *waiter, timeout float64, resolve goja.Value) {
			go func() {
				outcome := w.wait(timeout, r.Loop.Done())
				r.Loop.Offer(func() { r.Call(resolve, outcome) })
			}()
		},
		// guard has a built-in call check with its receiver first.
		"guard": func(builtin, check goja.Value) {
			v8.Mend(builtin, func(call goja.FunctionCall, original v8.Native) goja.Value {
				r.Call(check, call.This)
				return original(call)
			})
		},
	}
}

// update applies an operation to an item. The operands lie side by side, and the first is replaced by the old value.
func update(operation string, item, operands []byte) {
	read := func(b []byte) uint64 { return binary.LittleEndian.Uint64(append(slices.Clip(b), make([]byte, 8)...)) }
	atomics.Lock()
	defer atomics.Unlock()
	old, value := read(item), read(operands[:len(item)])
	if copy(operands, item); operation == "load" || operation == "compareExchange" && old != value {
		return
	}
	switch operation {
	case "add":
		value += old
	case "sub":
		value = old - value
	case "and":
		value &= old
	case "or":
		value |= old
	case "xor":
		value ^= old
	case "compareExchange":
		value = read(operands[len(item):])
	}
	copy(item, binary.LittleEndian.AppendUint64(nil, value))
}

// enlist gives nil if the item has not the expected value.
func enlist(item, expected []byte) *waiter {
	atomics.Lock()
	defer atomics.Unlock()
	if !bytes.Equal(item, expected) {
		return nil
	}
	w := &waiter{&item[0], make(chan struct{})}
	atomics.waiters = append(atomics.waiters, w)
	return w
}

func (w *waiter) wait(milliseconds float64, ended <-chan struct{}) string {
	const century = 100 * 365 * 24 * 3600e3
	select {
	case <-w.woken:
	case <-ended:
	case <-time.After(time.Duration(min(milliseconds, century) * float64(time.Millisecond))):
	}
	atomics.Lock()
	defer atomics.Unlock()
	if i := slices.Index(atomics.waiters, w); i >= 0 {
		atomics.waiters = slices.Delete(atomics.waiters, i, i+1)
		return "timed-out"
	}
	return "ok"
}

func notify(item []byte, most float64) (count int) {
	atomics.Lock()
	defer atomics.Unlock()
	atomics.waiters = slices.DeleteFunc(atomics.waiters, func(w *waiter) bool {
		if w.at != &item[0] || float64(count) >= most {
			return false
		}
		count++
		close(w.woken)
		return true
	})
	return count
}
