function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

process.on('uncaughtException', () => console.log('never'));
process.on('uncaughtExceptionMonitor', () => console.log('monitor'));
process.setUncaughtExceptionCaptureCallback((error) => console.log('captured', error.message));
console.log(process.hasUncaughtExceptionCaptureCallback());
attempt(() => process.setUncaughtExceptionCaptureCallback(() => {}));
throw new Error('thrown');
