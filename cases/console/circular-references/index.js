const shared = { shared: true };
const outer = { first: shared, second: shared, list: [] };
outer.list.push(outer, outer.list);
console.log(outer);
