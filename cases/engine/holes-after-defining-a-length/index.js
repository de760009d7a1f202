const list = [1, 2, 3];
Reflect.set(list, 'length', 2);
list[3] = 4;
console.log(list.includes(undefined), list.toReversed());
