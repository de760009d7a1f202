console.log(require.resolve.paths('fs'), require.resolve.paths('node:fs'));
console.log(require.resolve.paths('./a'), require.resolve.paths('..'));
console.log(require.resolve.paths('dep')[0], require.resolve.paths('dep').length > module.paths.length);
