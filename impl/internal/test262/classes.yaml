# Why tests of test262 fail under gonode. A failure belongs to the first class that holds it: by one of the test's
# `features`, or by a pattern in `tests`, which is matched against the test's path, a space and the reason that it gave.
# The tests of a class with `skip` count as not passed without being run, unless -all is given.

- name: not-in-node
  why: Proposals that Node 24 lacks too.
  skip: true
  features: [Temporal, ShadowRealm, decorators, import-defer, tail-call-optimization, immutable-arraybuffer]
- name: resizable-buffers
  why: An ArrayBuffer cannot be resized. Asking for one that can is refused.
  skip: true
  features: [resizable-arraybuffer]
- name: every-code-point
  why: Each of these builds strings of all of Unicode, which takes goja seconds.
  skip: true
  tests: ['^built-ins/RegExp/property-escapes/generated/[^/]*\.js']
