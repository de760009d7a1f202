for (const f of [
  () => process.chdir(1),
  () => process.hrtime([1]),
  () => process.hrtime('a'),
  () => process.nextTick({}),
  () => process.emitWarning(1),
  () => process.umask('9'),
  () => process.cpuUsage({ user: -1, system: 0 }),
  () => {
    process.exitCode = 1.5;
  },
  () => process.getBuiltinModule(null),
])
  try {
    f();
    console.log('ok');
  } catch (e) {
    console.log(e.name, e.code, e.message);
  }
