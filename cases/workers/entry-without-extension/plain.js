require('node:worker_threads').parentPort.postMessage([require.main === module, process.argv[1].slice(__dirname.length)]);
