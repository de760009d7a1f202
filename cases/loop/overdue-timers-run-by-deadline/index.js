setTimeout(() => console.log('long'), 400);
setTimeout(() => console.log('short'), 1);
const end = Date.now() + 420;
while (Date.now() < end);
