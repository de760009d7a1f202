for (const shorten of [(a) => { a.length = 2; }, (a) => --a.length, (a) => { 'use strict'; a.length -= 1; }]) {
  const holey = () => {
    const list = [1, 2, 3];
    shorten(list);
    list[3] = 4;
    return list;
  };
  console.log(holey().includes(undefined), holey().toReversed(), holey().with(0, 0), holey().splice(1));
}

for (const method of ['copyWithin', 'fill', 'includes', 'indexOf', 'lastIndexOf', 'slice', 'toSpliced']) {
  const list = [1, 2, 3, 4, 5];
  console.log(list[method](3, { valueOf: () => (list.length = 1) + 3 }));
}
