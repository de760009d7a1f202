for (const path of [
  'Math.sumPrecise', 'Uint8Array.fromBase64', 'Uint8Array.prototype.toHex', 'DataView.prototype.getFloat16',
  'Iterator.concat', 'Iterator.zip', 'BigInt.prototype.length',
]) console.log(path, typeof path.split('.').reduce((owner, key) => owner?.[key], globalThis));
