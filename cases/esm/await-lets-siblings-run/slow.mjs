console.log('slow starts');
await null;
console.log('slow ends');
