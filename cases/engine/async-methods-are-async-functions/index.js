function survey() {
  class Base {
    async inherited() { return 'base'; }
  }
  class Derived extends Base {
    async inherited() {
      const nested = { async deep() { return 'deep'; } };
      return [await super.inherited(), await nested.deep(), nested.deep.constructor.name].join();
    }

    static async made() {}

    async #hidden() {}

    hidden() { return this.#hidden; }
  }
  const object = { async named() {}, async [Symbol.iterator]() {}, plain() {} };
  let scoped;
  with ({}) scoped = { async inside() {} }.inside;
  const evaluated = eval('({ async m() {} })').m;
  const prototype = Object.getPrototypeOf(async () => {});
  const methods = [Base.prototype.inherited, Derived.made, new Derived().hidden(), object.named, object[Symbol.iterator],
    object.plain, scoped, evaluated];
  const lines = methods.map((fn) => `${Object.getPrototypeOf(fn) === prototype} ${Object.prototype.toString.call(fn)}`);
  return new Derived().inherited().then((result) => [...lines, result].join('\n'));
}

survey().then(console.log).then(() => require('vm').runInNewContext(`(${survey})()`)).then(console.log);
