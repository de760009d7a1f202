console.log('evicted runs');
