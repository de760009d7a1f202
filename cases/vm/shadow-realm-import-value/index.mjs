import { next } from './counter.mjs';

const [first, second] = [new ShadowRealm(), new ShadowRealm()];
const inFirst = await first.importValue('./counter.mjs', 'next');
console.log(next(), inFirst(), (await first.importValue('./counter.mjs', 'next'))(), (await second.importValue('./counter.mjs', 'next'))());
console.log(await new Promise((done) => first.evaluate('(done) => { import("./counter.mjs").then((m) => done(m.next())); }')(done)));
for (const [specifier, name] of [['./counter.mjs', 'absent'], ['./counter.mjs', 'state'], ['./fails.mjs', 'a'], ['node:fs', 'open']]) {
  await first.importValue(specifier, name).catch((error) => console.log(error instanceof TypeError, error.message));
}
