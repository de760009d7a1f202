console.log('main.mjs runs');
