console.log('evaluated');
throw new Error('once');
