process.on('message', (message) => process.send([message, process.argv[2], process.env.NODE_CHANNEL_FD]));
process.on('disconnect', () => { process.exitCode = 7; });
