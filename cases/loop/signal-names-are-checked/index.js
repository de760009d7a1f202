function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

attempt(() => process.on('SIGKILL', () => {}));
attempt(() => process.kill(process.pid, 'SIGNOPE'));
attempt(() => process.kill(process.pid, 0));
process.on('SIGINT', () => {});
