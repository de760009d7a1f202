clearTimeout(setTimeout(() => console.log('cleared'), 1));
const interval = setInterval(() => {
  console.log('interval');
  clearInterval(interval);
}, 1);
console.log('script');
