setTimeout(() => console.log('must not fire'), 2000).unref();
console.log('script');
