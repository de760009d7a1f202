console.log('await', this, await 1);
