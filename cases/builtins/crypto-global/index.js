console.log(crypto === require('node:crypto').webcrypto, `${crypto}`, crypto instanceof Crypto);
const array = new BigUint64Array(2);
console.log(crypto.getRandomValues(array) === array, array[0] !== array[1]);
for (const given of [new Float32Array(1), new Uint8Array(65537)]) {
  try {
    crypto.getRandomValues(given);
  } catch (error) {
    console.log(error.name, error.message);
  }
}
crypto.subtle.digest({ name: 'sha-256' }, Buffer.from('a')).then((digest) => {
  console.log(digest instanceof ArrayBuffer, Buffer.from(digest).toString('hex'));
  return crypto.subtle.digest('MD5', Buffer.from('a'));
}).catch((error) => console.log(error.name, error.message));
