throw new Error('as a dependency');
