const list = Object.preventExtensions([1, 2]);
try {
  list.splice(1, 0, 3);
} catch (error) {
  console.log(error.name);
}
console.log(list.length, list.splice(0, 1, 4), list);
