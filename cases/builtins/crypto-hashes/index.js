const { createHash, getHashes } = require('crypto');
for (const name of ['md5', 'sha1', 'sha256', 'sha512']) {
  console.log(getHashes().includes(name), createHash(name).update('é').update('00', 'hex').update(new Uint16Array([1])).digest('base64url'));
}
const hash = createHash('SHA256');
console.log(hash.digest().length);
try { hash.update('more'); } catch (error) { console.log(error.code); }
