console.log(Object.keys(await import('./names.cts')));
