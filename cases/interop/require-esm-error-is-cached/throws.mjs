console.log('runs');
throw new Error('once');
