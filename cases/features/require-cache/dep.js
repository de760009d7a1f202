console.log('dep.js runs');
