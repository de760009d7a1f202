const { syncBuiltinESMExports } = require('node:module');
const querystring = require('node:querystring');

querystring.escape = 'patched';
import('node:querystring').then((namespace) => {
  console.log(namespace.escape);
  delete querystring.escape;
  querystring.added = true;
  syncBuiltinESMExports();
  console.log('escape' in namespace, namespace.escape, 'added' in namespace);
});
