console.log('first got', require('./second.mjs').value);
