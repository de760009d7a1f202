// node:stream/consumers.
const { Buffer } = require('buffer');
const { refusal } = require('internal/unsupported');

async function buffer(stream) {
  const chunks = [];
  for await (const chunk of stream) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

const bytes = async (stream) => new Uint8Array(await buffer(stream));
const arrayBuffer = async (stream) => (await bytes(stream)).buffer;
const text = async (stream) => (await buffer(stream)).toString().replace(/^\uFEFF/, '');
const json = async (stream) => JSON.parse(await text(stream));
const blob = refusal('stream/consumers.blob', { rejects: true });

module.exports = { arrayBuffer, blob, buffer, bytes, text, json };
if (!internalBinding('release').has('ConsumeAsBytes')) delete module.exports.bytes;
