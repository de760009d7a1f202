const child = require('node:child_process').fork('child.js', ['argument'], { execArgv: [] });

child.send({ when: new Date(0), lost: undefined });
child.on('message', (message) => {
  console.log(message);
  child.disconnect();
  child.send('late', (error) => console.log(child.connected, error.code));
});
child.on('exit', (code) => console.log('exit', code));
