const flags = process.allowedNodeEnvironmentFlags;
flags.add('--eval');
flags.delete('--require');
for (const flag of ['--require', '-r', 'no_warnings', '--conditions=dev', '--eval', '---require']) {
  console.log(flag, flags.has(flag));
}
