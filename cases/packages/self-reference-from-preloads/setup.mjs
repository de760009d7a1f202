console.log('setup.mjs');
