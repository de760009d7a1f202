console.log('setup.cjs');
