class Base {
  async *items() {
    try {
      yield this.label;
    } catch (error) {
      return `handled ${error}`;
    }
  }
}
class Derived extends Base {
  label = 'derived';
  async *items() {
    yield yield* super.items();
    yield* arguments;
  }
}
const items = new Derived().items('x', Promise.resolve('y'));
console.log(await items.next(), await items.throw('failure'));
for await (const item of items) console.log(item);
