const url = new URL('http://example.com/?first=1#end');
const { searchParams } = url;
for (let i = 0; i < 5000; i++) searchParams.append(`key${i}`, 'a b');
console.log(url.href.length, url.href.slice(-20));

url.search = 'a=1';
searchParams.append('b', '2');
url.pathname = '/moved';
console.log(url.href, searchParams.size);

searchParams.delete('a');
url.href = 'http://example.org/?c=3';
console.log(url.href, `${searchParams}`);

searchParams.set('c', '4');
url.port = 'refused';
console.log(JSON.stringify(url), searchParams.get('c'));
