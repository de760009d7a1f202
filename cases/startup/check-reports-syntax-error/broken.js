console.log('never');
const list = [1, 2;
