// Stands in for a built-in that gonode does not implement. It loads, so that a package which only mentions the
// module works, each of its functions throws when it is called, and it has no other names.
const { ObjectDefineProperty, PromiseReject, StringPrototypeLastIndexOf, StringPrototypeSlice } = primordials;
const { unsupported } = require('internal/errors');

// The functions that all releases have and gonode lacks. An entry with a dot is an object of that name.
const DNS = `Resolver getDefaultResultOrder getServers lookup lookupService resolve resolve4 resolve6 resolveAny
  resolveCaa resolveCname resolveMx resolveNaptr resolveNs resolvePtr resolveSoa resolveSrv resolveTxt reverse
  setDefaultResultOrder setServers`;
const NAMES = {
  __proto__: null,
  async_hooks: 'createHook executionAsyncId executionAsyncResource triggerAsyncId',
  cluster: 'Worker disconnect fork setupMaster setupPrimary',
  crypto: `Certificate Cipheriv Decipheriv DiffieHellman DiffieHellmanGroup ECDH Sign Verify X509Certificate checkPrime
    checkPrimeSync createCipheriv createDecipheriv createDiffieHellman createDiffieHellmanGroup createECDH
    createPrivateKey createPublicKey createSign createVerify diffieHellman generateKey generateKeyPair
    generateKeyPairSync generateKeySync generatePrime generatePrimeSync getCipherInfo getCiphers getCurves
    getDiffieHellman hkdf hkdfSync pbkdf2 pbkdf2Sync privateDecrypt privateEncrypt publicDecrypt publicEncrypt scrypt
    scryptSync setEngine setFips sign verify constants.`,
  dgram: 'Socket createSocket',
  dns: `${DNS} promises.lookup`,
  'dns/promises': DNS,
  domain: 'Domain create createDomain',
  http: `Agent ClientRequest IncomingMessage OutgoingMessage Server ServerResponse createServer get globalAgent.destroy
    request setMaxIdleHTTPParsers`,
  http2: `Http2ServerRequest Http2ServerResponse connect constants. createSecureServer createServer getDefaultSettings
    getPackedSettings getUnpackedSettings`,
  https: 'Agent Server createServer get globalAgent.destroy request',
  inspector: 'Session close open url waitForDebugger',
  'inspector/promises': 'Session close open url waitForDebugger',
  net: `BlockList Server Socket SocketAddress Stream connect createConnection createServer getDefaultAutoSelectFamily
    setDefaultAutoSelectFamily`,
  'process.report': 'getReport writeReport',
  punycode: 'decode encode toASCII toUnicode ucs2.decode ucs2.encode',
  repl: 'REPLServer Recoverable start writer',
  sea: 'getAsset getAssetAsBlob getRawAsset isSea',
  sqlite: 'DatabaseSync StatementSync',
  'stream/web': `ByteLengthQueuingStrategy CompressionStream CountQueuingStrategy DecompressionStream ReadableStream
    TextDecoderStream TextEncoderStream TransformStream WritableStream`,
  'test/reporters': 'dot junit lcov spec tap',
  tls: 'SecureContext Server TLSSocket checkServerIdentity connect createSecureContext createServer getCiphers',
  trace_events: 'createTracing getEnabledCategories',
  v8: `cachedDataVersionTag getHeapCodeStatistics getHeapSnapshot getHeapSpaceStatistics getHeapStatistics
    setFlagsFromString stopCoverage takeCoverage writeHeapSnapshot`,
  wasi: 'WASI',
  zlib: `BrotliCompress BrotliDecompress Deflate DeflateRaw Gunzip Gzip Inflate InflateRaw Unzip brotliCompress
    brotliCompressSync brotliDecompress brotliDecompressSync constants. crc32 createBrotliCompress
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
    known[name] ??= member === undefined ? refusal(`${id}.${name}`) : {};
    if (member) known[name][member] = refusal(`${id}.${path}`);
  }
  return known;
}

module.exports = { refusal, standIn };
