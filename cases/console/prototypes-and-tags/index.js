class Tagged {
  get [Symbol.toStringTag]() {
    return 'tag';
  }
}
console.log(Object.create(null), Object.create(Object.create(null)));
console.log(new Tagged(), Tagged.prototype, Math, new (class {})());
console.log(Object.setPrototypeOf([1], null), Object.setPrototypeOf(new Set([1]), null));
