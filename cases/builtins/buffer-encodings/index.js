for (const encoding of ['utf8', 'UTF-16LE', 'latin1', 'ascii', 'hex', 'base64', 'base64url']) {
  const text = Buffer.from('é€😀?>').toString(encoding);
  console.log(encoding, JSON.stringify(text), Buffer.from(text, encoding));
}
console.log(Buffer.from('61zz62', 'hex'), Buffer.from('Y W\nJj-_==', 'base64'), Buffer.from('\ud800'));
console.log(JSON.stringify(Buffer.from([0xe2, 0x82, 0x41, 0xff, 0xf0, 0x9f]).toString()));
console.log(btoa('é'), atob(' YW Jj '), Buffer.byteLength('€'), Buffer.isEncoding('ucs-2'), Buffer.isEncoding('x'));
