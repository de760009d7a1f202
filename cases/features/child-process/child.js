console.log('from the child');
