const Module = require('module');

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

process.env.NODE_PATH = `${__dirname}/lib`;
Module.globalPaths.push(process.env.NODE_PATH);
attempt(() => require('dep'));
Module._initPaths();
attempt(() => require('dep'));
