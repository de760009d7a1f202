const { createHmac, createSecretKey, KeyObject, timingSafeEqual } = require('node:crypto');
const key = createSecretKey('6b6579', 'hex');
console.log(key instanceof KeyObject, require('node:util').types.isKeyObject(key), key.type, key.symmetricKeySize);
console.log(key.export(), key.export({ format: 'jwk' }), key.equals(createSecretKey(Buffer.from('key'))));
for (const given of [key, 'key', Buffer.from('key'), new Uint8Array([107, 101, 121]).buffer, '', 'k'.repeat(200)]) {
  const hmac = createHmac('sha256', given).update('text');
  console.log(hmac.digest('hex'), hmac.digest('hex').length);
}
console.log(timingSafeEqual(Buffer.from('a'), Buffer.from('a')), timingSafeEqual(Buffer.from('a'), Buffer.from('b')));
for (const misuse of [() => createHmac('nothing', 'key'), () => createHmac('sha1', 1), () => createSecretKey(1),
  () => timingSafeEqual(Buffer.from('a'), Buffer.from('ab'))]) {
  try {
    misuse();
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
