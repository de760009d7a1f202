console.log('flag');
