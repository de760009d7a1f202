let chain = Promise.resolve();
for (let tick = 1; tick <= 7; tick++) chain = chain.then(() => console.log('tick', tick));
