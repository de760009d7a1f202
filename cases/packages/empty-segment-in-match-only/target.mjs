console.log('target');
