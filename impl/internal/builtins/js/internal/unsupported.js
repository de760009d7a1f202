// Stands in for a built-in that gonode does not implement. It loads, so that a package which only mentions the
// module works, and each of its functions throws when it is called.
const { ObjectDefineProperty, PromiseReject, StringPrototypeLastIndexOf, StringPrototypeSlice } = primordials;
const { unsupported } = require('internal/errors');

// The names that `import { name }` can link to. An entry with a dot is an object of that name.
const NAMES = {
  __proto__: null,
  async_hooks: 'AsyncLocalStorage AsyncResource createHook executionAsyncId executionAsyncResource triggerAsyncId',
  cluster: 'Worker disconnect fork setupPrimary',
  crypto: `Hash Hmac KeyObject X509Certificate createCipheriv createDecipheriv createHash createHmac createPrivateKey
    createPublicKey createSecretKey createSign createVerify generateKeyPair generateKeyPairSync getCiphers getHashes
    getRandomValues hash hkdf pbkdf2 pbkdf2Sync randomBytes randomFill randomFillSync randomInt randomUUID scrypt
    scryptSync sign timingSafeEqual verify subtle.digest webcrypto.getRandomValues webcrypto.randomUUID`,
  dgram: 'Socket createSocket',
  dns: 'Resolver lookup lookupService resolve resolve4 resolve6 reverse promises.lookup',
  'dns/promises': 'Resolver lookup lookupService resolve resolve4 resolve6 reverse',
  domain: 'Domain create',
  http: `Agent ClientRequest IncomingMessage OutgoingMessage Server ServerResponse createServer get request
    validateHeaderName validateHeaderValue`,
  http2: 'Http2ServerRequest Http2ServerResponse connect createSecureServer createServer',
  https: 'Agent Server createServer get request',
  inspector: 'Session close open url waitForDebugger',
  'inspector/promises': 'Session close open url waitForDebugger',
  net: 'BlockList Server Socket connect createConnection createServer isIP isIPv4 isIPv6',
  punycode: 'decode encode toASCII toUnicode ucs2.decode ucs2.encode',
  repl: 'REPLServer start',
  sea: 'getAsset isSea',
  sqlite: 'DatabaseSync StatementSync',
  'stream/web': 'ReadableStream TransformStream WritableStream',
  'test/reporters': 'dot junit lcov spec tap',
  tls: 'Server TLSSocket checkServerIdentity connect createSecureContext createServer',
  trace_events: 'createTracing getEnabledCategories',
  v8: 'Deserializer Serializer deserialize getHeapStatistics serialize setFlagsFromString writeHeapSnapshot',
  wasi: 'WASI',
  zlib: `brotliCompress brotliCompressSync brotliDecompress brotliDecompressSync crc32 createBrotliCompress
    createBrotliDecompress createDeflate createDeflateRaw createGunzip createGzip createInflate createInflateRaw
    createUnzip deflate deflateRaw deflateRawSync deflateSync gunzip gunzipSync gzip gzipSync inflate inflateRaw
    inflateRawSync inflateSync unzip unzipSync`,
};

// A function that throws, or else rejects, however it is called. It is named after the last part of path.
function refusal(path, { rejects = false } = {}) {
  function refuse() {
    if (rejects) return PromiseReject(unsupported(path));
    throw unsupported(path);
  }
  const value = StringPrototypeSlice(path, StringPrototypeLastIndexOf(path, '.') + 1);
  return ObjectDefineProperty(refuse, 'name', { __proto__: null, value });
}

function standIn(id) {
  const known = {};
  for (const path of NAMES[id]?.split(/\s+/) ?? []) {
    const [name, member] = path.split('.');
    if (member) (known[name] ??= {})[member] = refusal(`${id}.${path}`);
    else known[name] = refusal(`${id}.${name}`);
  }
  // Any other name refuses too, except those with which promises and bundlers probe a module.
  const probes = ['then', 'default', '__esModule', 'toJSON', 'inspect', 'href'];
  return new Proxy(known, {
    get(target, key) {
      if (key in target || typeof key === 'symbol' || probes.includes(key)) return target[key];
      return refusal(`${id}.${key}`);
    },
  });
}

module.exports = { refusal, standIn };
