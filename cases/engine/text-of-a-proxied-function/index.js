const revoked = (target) => {
  const { proxy, revoke } = Proxy.revocable(target, {});
  revoke();
  return proxy;
};
for (const target of [{}, function f() {}, class A {}]) {
  for (const proxy of [new Proxy(target, {}), new Proxy(new Proxy(target, {}), {}), revoked(target)]) {
    try {
      console.log(Function.prototype.toString.call(proxy));
    } catch (error) {
      console.log(error.message);
    }
  }
}
