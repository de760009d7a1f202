// process.allowedNodeEnvironmentFlags: a read-only set that knows every spelling of a flag.
class NodeEnvironmentFlagsSet extends Set {
  constructor(flags) {
    super();
    for (const flag of flags) super.add(flag);
  }

  has(spelling) {
    if (typeof spelling !== 'string') return false;
    const flag = spelling.replaceAll('_', '-');
    return flag.startsWith('-') ? super.has(flag.split('=')[0]) : super.has(`--${flag}`) || super.has(`-${flag}`);
  }

  add() { return this; }

  delete() { return false; }

  clear() {}
}

module.exports = Object.freeze(new NodeEnvironmentFlagsSet(internalBinding('options').allowed()));
