console.log([Object(1), Object('text'), Object(false), Object(1n), Object(Symbol('s'))]);
console.log([new Date(0), new Date(NaN), /a\/b/giu]);
console.log([new Date(0), /x/, Object(-0)].map((value) => Object.assign(value, { own: 1 })));
