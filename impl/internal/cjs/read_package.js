// Module._readPackage, as scripts call it. The search itself reads packages in Go.
const { absolute, hasPackage } = internalBinding('cjs');
const { fileURL, read } = internalBinding('esm');

exports.readPackage = (folder) => {
  const pjsonPath = require('path').join(absolute(folder), 'package.json');
  if (!hasPackage(absolute(folder))) return { __proto__: null, type: 'none', exists: false, pjsonPath };
  const { name, main, type, exports, imports } = JSON.parse(read(fileURL(pjsonPath)));
  return {
    __proto__: null, ...typeof name === 'string' && { name }, ...typeof main === 'string' && { main },
    type: type === 'module' || type === 'commonjs' ? type : 'none', exports, imports, exists: true, pjsonPath,
  };
};
