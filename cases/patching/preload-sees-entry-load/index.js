console.log('index.js runs');
