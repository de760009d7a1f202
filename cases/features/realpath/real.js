console.log('real.js runs');
