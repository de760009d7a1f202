console.log('SIGTERM is ' + process.binding('constants').os.signals.SIGTERM);
