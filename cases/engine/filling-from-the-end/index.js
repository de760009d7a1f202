for (const list of [new Array(3e5), Array(5000)]) {
  console.log(list, 0 in list, list.includes(undefined), list.indexOf(undefined), list.map(String), Object.keys(list));
  for (let i = list.length; i-- > 2;) list[i] = i;
  console.log(list.shift(), list.pop(), list.length, list.slice(0, 3), list.includes(undefined));
}
console.log(Array.from({ length: 5000 }, (_, i) => i).map((i) => i * 2).at(-1), new Array(5000).fill(1).slice(1).length);
