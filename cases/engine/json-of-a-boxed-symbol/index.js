const box = Object.assign(Object(Symbol('s')), { a: 1, b: 2 });
console.log(JSON.stringify(box), JSON.stringify([box], ['b']), JSON.stringify({ box, plain: Symbol('s') }));
