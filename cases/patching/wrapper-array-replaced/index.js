const Module = require('module');

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

Module.wrapper = [`${Module.wrapper[0]}'use strict';`, Module.wrapper[1]];
attempt(() => require('./dep'));
