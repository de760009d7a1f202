const Module = require('module');

const runMain = Module.runMain;
Module.runMain = (entry) => {
  console.log('asked for', entry);
  runMain(`${__dirname}/other.js`);
  console.log('returned');
};
