console.log('leaf.js runs');
