console.log('never');
const settings = { a: 1 b: 2 };
