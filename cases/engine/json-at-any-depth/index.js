let depth = 0;
for (let list = JSON.parse('['.repeat(200000) + ']'.repeat(200000)); list; list = list[0]) depth++;
console.log(depth, JSON.parse(' {"a":1,"__proto__":[],"1":{"":-0},"a":"\\u0041\\n\\\\"} '), JSON.parse('[1e400,-1.5E-3,null,false]'));
console.log(JSON.parse(12), JSON.parse(null), JSON.parse(Buffer.from('"é"')));
