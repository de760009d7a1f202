const { createHash, getHashes, hash } = require('node:crypto');
for (const name of ['md5', 'SHA1', 'sha-256', 'RSA-SHA256', 'sha224', 'sha384', 'sha512', 'sha512-256', 'sha512/224',
  'sha3-256', 'sha3-512', 'sha256WithRSAEncryption', 'nothing', 7]) {
  try {
    console.log(name, createHash(name).update('héllo').digest('base64url'));
  } catch (error) {
    console.log(name, error.name, error.code, error.message);
  }
}
console.log(getHashes().includes('sha256'), hash('sha1', 'a'), hash('sha1', Buffer.from('a'), 'buffer'));
