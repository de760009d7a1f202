const attempt = (fn) => {
  try {
    console.log(fn());
  } catch (error) {
    console.log(`${error.name} [${error.code}]: ${error.message}`);
  }
};

const url = new URL('https://example.com/?b=1&a=x+y&b=%E2%82%AC&flag');
const params = url.searchParams;
console.log(params, params.getAll('b'), params.get('none'), params.size, params.keys());
params.set('b', "it's ~");
params.append('c', '&');
params.sort();
console.log(url.search);
url.search = '?fresh=1';
console.log([...params], `${new URLSearchParams({ a: 1, b: [2, 3] })}`, `${new URLSearchParams(new Map([['k', 'v']]))}`);
attempt(() => new URLSearchParams([['lonely']]));
