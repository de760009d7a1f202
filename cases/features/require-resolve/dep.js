console.log('dep.js must not run');
