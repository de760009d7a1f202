console.log('preload.js runs');
