const list = Promise.resolve([1, 2]);
const adder = { base: 10, add(...numbers) { return numbers.reduce((sum, n) => sum + n, this.base); }, self() { return this; } };

class Base { join(...parts) { return this.name + parts; } }
class Derived extends Base {
  name = 'derived ';
  async run() { return [super.join?.(...await list), super.absent?.(...await list)]; }
}

async function inFunction(target) {
  return [target?.add(...await list), target?.add?.(...await list), target?.self?.().absent?.(...await list)];
}

function* inGenerator(target) {
  return ['deleted', delete target?.self(...yield).extra];
}

for (const target of [undefined, adder]) {
  console.log('top level', target?.add(...await list), 'end');
  console.log(await inFunction(target), await (async () => [target?.['add'](...await list)])());
  const generator = inGenerator(target);
  const first = generator.next();
  console.log(first.done ? first : generator.next([]));
}
console.log(await new Derived().run());
