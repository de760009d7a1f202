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
- name: as-in-node
  why: Node 24 fails these too. It follows an earlier specification, or refuses an unknown import attribute.
  tests:
    - '^language/expressions/assignmenttargettype/.*callexpression'
    - '^language/module-code/ambiguous-export-bindings/namespace-unambiguous'
    - '^language/module-code/import-attributes/.*is not supported'
    - '^built-ins/Iterator/prototype/(drop|take)/.*Expected a RangeError'
    - '^language/module-code/top-level-await/rejection-order'
- name: other-realms
  why: A built-in takes a default prototype or the class of an error from another realm than the specification names.
  features: [cross-realm]
- name: shared-buffers
  why: A SharedArrayBuffer is an ArrayBuffer inside, so it fails some checks in other ways.
  features: [SharedArrayBuffer, Atomics]
- name: source-phase
  why: These need a stand-in for a module's source, or $262.AbstractModuleSource, which this host does not supply.
  features: [source-phase-imports]
- name: shims
  why: Built-ins that gonode supplies or guards skip a check of a forged value, or make it in another order.
  tests:
    - '^built-ins/(AsyncDisposableStack|DisposableStack|FinalizationRegistry|SuppressedError|WeakRef)/newtarget-'
    - '^built-ins/Array/fromAsync/asyncitems-uses-intrinsic'
    - '^built-ins/ArrayBuffer/data-allocation-after'
    - '^built-ins/JSON/stringify/replacer-array-proxy-revoked'
    - '^built-ins/RegExpStringIteratorPrototype/next/custom-regexpexec-not-callable'
    - '^built-ins/TypedArray/prototype/toLocaleString/.*detached-buffer'
- name: lowering
  why: A rewritten form shows. An async generator is a generator inside, and new.target is a variable.
  tests:
    - '^built-ins/AsyncGeneratorPrototype/.*this-val-not-async-generator'
    - '^built-ins/Function/prototype/toString/built-in-function-object.*AsyncGeneratorFunction'
    - '^language/expressions/(async-generator/default-proto|new.target/unary-expr)'
    - '^language/statements/using/cptn-value'
- name: eval
  why: In evaluated code, a field's "arguments" fails only when it is read, and half a surrogate pair becomes an escape.
  tests: ['direct-eval-err-contains-arguments', '^language/literals/regexp/.*Code unit: d800']
- name: unicode
  why: Go's Unicode tables are older than V8's, and emoji sequences follow their grammar and not Unicode's list.
  tests:
    - '^language/identifiers/.*unicode-(15\.1|1[6-9])'
    - '^built-ins/RegExp/unicode_full_case_folding'
    - '^built-ins/RegExp/(unicodeSets/generated/property-of-strings|property-escapes/generated/strings/RGI_Emoji)'
