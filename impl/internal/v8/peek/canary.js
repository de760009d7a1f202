// What the canary looks at: objects of each kind, and code with each family of instruction, which is never run.
/* eslint-disable no-unused-vars, no-unused-private-class-members, no-const-assign, no-self-assign, no-undef */
[
  function (o, k) {
    let local, shared;
    const fixed = 0;
    () => shared;
    o.a, o[k], o.a = k, o[k] = k, delete o.a, delete o[k], local = k, shared = k, free = k, fixed = k, o.a ??= k;
    o(), new o(), k in o, k instanceof o, [...o], o(...o), [o.a, o[k]] = o;
    for (const { a: { b = 1 }, ...rest } of o);
    throw o;
  },
  function (code) { eval(code); },
  { m(o) { return class extends o { #p; }; } }.m,
  class { #p; constructor(o) { o.#p = o.#p, #p in o; } },
  () => {}, async function () {}, { async m() {} }.m, async () => {}, function* () {}, { *m() {} }.m,
  isNaN, isNaN.bind(), [].keys().next, new ArrayBuffer(0), [], {}, new DataView(new ArrayBuffer(0)), Error(),
  function* () {}(), new Map().keys(), new Map(), Object(1), Promise.resolve(), new Proxy({}, {}), new Set().keys(),
  new Set(), new Int8Array(0), new WeakMap(), new WeakSet(),
];
