console.log(require.resolve('./dep.js'));
