console.log('second runs');
