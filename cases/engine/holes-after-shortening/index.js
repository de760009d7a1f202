for (const shorten of [(a) => { a.length = 2; }, (a) => --a.length, (a) => { 'use strict'; a.length -= 1; }]) {
  const holey = () => {
    const list = [1, 2, 3];
    shorten(list);
    list[3] = 4;
    return list;
  };
  console.log(holey().includes(undefined), holey().toReversed(), holey().with(0, 0), holey().splice(1));
}
