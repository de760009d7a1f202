console.log('b.js runs');
