const { deprecate, inherits } = require('util');

function Base(name) { this.name = name; }
Base.prototype.greet = function() { return `hello ${this.name}`; };
function Child() { Base.call(this, 'child'); }
inherits(Child, Base);
console.log(new Child().greet(), Child.super_ === Base, Object.getPrototypeOf(Child) === Base);

const Old = deprecate(Base, 'Old is going away', 'DEP_OLD');
console.log(new Old('a'), new Old('b') instanceof Base, deprecate(() => 1, 'never shown', 'DEP_OLD')());
