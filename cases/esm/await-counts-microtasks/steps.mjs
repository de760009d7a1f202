console.log(await 'value');
console.log(await Promise.resolve('promise'));
console.log(await { then: (resolve) => resolve('thenable') });
