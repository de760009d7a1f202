const { findPackageJSON } = require('node:module');

for (const args of [['./lib/', __filename], ['./lib/absent.js', __filename], ['./lib/'], ['x', 1], []]) {
  try {
    console.log(findPackageJSON?.(...args));
  } catch (error) {
    console.log(error.code, error.message);
  }
}
