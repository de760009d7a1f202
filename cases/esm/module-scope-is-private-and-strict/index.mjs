var declared = 1;
console.log(this, (() => this)(), globalThis.declared, declared);
console.log(typeof arguments, typeof require, typeof module, typeof exports, typeof __filename);
try {
  undeclared = 1;
} catch (error) {
  console.log(error.name, error.message);
}
