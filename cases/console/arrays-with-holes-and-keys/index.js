class Stack extends Array {}
console.log([1, , , 4], new Array(5), Object.assign([1], { extra: true }));
console.log(Stack.of(1, 2), 'ab'.match(/(?<first>a)/));
(function () {
  console.log(arguments);
})(1, 2);
