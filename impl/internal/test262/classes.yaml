# Why tests of test262 fail under gonode. A failure belongs to the first class that holds it: by one of the test's
# `features`, or by a pattern in `tests`, which is matched against the test's path, a space and the reason that it gave.
# The tests of a class with `skip` count as not passed without being run, unless -all is given.

- name: not-in-node
  why: Proposals that Node 24 lacks too, or has only behind a flag.
  skip: true
  features: [
    Temporal, ShadowRealm, decorators, import-defer, import-text, import-bytes, tail-call-optimization,
    immutable-arraybuffer, await-dictionary, joint-iteration, iterator-sequencing, iterator-chunking, iterator-includes,
    Iterator.prototype.join, uint8array-base64, upsert, error-stack-accessor, Math.sumPrecise,
  ]
- name: resizable-buffers
  why: An ArrayBuffer cannot be resized. Asking for one that can is refused.
  skip: true
  features: [resizable-arraybuffer]
- name: every-code-point
  why: Each of these builds strings of all of Unicode, which takes goja seconds.
  skip: true
  tests: ['^built-ins/RegExp/property-escapes/generated/[^/]*\.js']
- name: agents
  why: These need $262.agent or a thread that may not block, which this host does not supply.
  tests: ['getReport', '^built-ins/Atomics/wait/.*cannot-suspend', '^built-ins/Atomics/waitAsync/.*did not call']
- name: shared-buffers
  why: A SharedArrayBuffer is an ArrayBuffer inside, so it fails some checks in other ways. Atomics.pause is absent.
  features: [SharedArrayBuffer, Atomics, Atomics.pause]
- name: other-realms
  why: A built-in is given a constructor or a receiver of another realm.
  features: [cross-realm]
- name: source-phase
  why: The source of anything but WebAssembly is refused with a TypeError, and AbstractModuleSource is not supplied.
  features: [source-phase-imports]
- name: shims
  why: Built-ins that gonode supplies or guards take their prototype or check their arguments in another order.
  tests:
    - '^built-ins/(AsyncDisposableStack|DisposableStack|FinalizationRegistry|WeakRef)/(newtarget-|prop-desc)'
    - '^built-ins/ArrayBuffer/data-allocation-after'
- name: unicode
  why: Go's Unicode tables are older than V8's, and a property of strings cannot be subtracted or intersected.
  tests: ['^language/identifiers/.*unicode-1[6-9]', '^built-ins/RegExp/unicodeSets/generated/.*property-of-strings']
- name: lone-surrogates
  why: In evaluated code, half of a surrogate pair becomes an escape, which the source of a regular expression shows.
  tests: ['^language/literals/regexp/.*Code unit: d800']
- name: assigned-calls
  why: Assigning to a call throws when it runs, as in V8, and is no early error.
  tests: ['^language/expressions/assignmenttargettype/.*callexpression']
