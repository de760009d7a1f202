const { inspect } = require('util');

const proxy = new Proxy({ a: 1 }, { ownKeys: () => console.log('trap') });
console.log(proxy);
console.log(inspect(proxy, { showProxy: true }));
const revocable = Proxy.revocable({}, {});
revocable.revoke();
console.log(revocable.proxy);
