console.log(require.resolve('pkg', { paths: [__dirname + '/other'] }));
console.log(require.resolve.paths('pkg')[0]);
