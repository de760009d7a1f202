console.log('the preload runs');
