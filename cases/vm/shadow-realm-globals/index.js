const realm = new ShadowRealm();
realm.evaluate('Object.prototype.mark = URL.prototype.mark = 1; var kept = 1; let dropped = 2;');
console.log({}.mark, URL.prototype.mark, realm.evaluate('typeof kept + typeof dropped'), new ShadowRealm().evaluate('typeof kept'));
for (const name of ['process', 'require', 'Buffer', 'setTimeout', 'queueMicrotask', 'URL', 'TextEncoder', 'EventTarget', 'WebAssembly']) {
  console.log(name, realm.evaluate(`typeof ${name}`));
}
console.log(realm.evaluate('[new URL("a", "file:///b/"), new TextEncoder().encode("a") instanceof Uint8Array].join()'));
console.log(realm.evaluate('new ShadowRealm().evaluate("({}).mark")'));
