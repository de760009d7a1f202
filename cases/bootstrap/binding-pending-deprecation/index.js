console.log(process.binding('constants').fs.O_RDONLY === require('fs').constants.O_RDONLY);
console.log(process.binding('constants').os.signals.SIGTERM);
