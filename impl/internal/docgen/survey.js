// Prints a table row for each built-in named on the command line.
const console = require('console');

function refuses(value) {
  if (typeof value === 'function') return /^function refuse\(/.test(Function.prototype.toString.call(value));
  const members = value?.constructor === Object ? Object.values(value) : [];
  return members.length > 0 && members.every((member) => typeof member === 'function' && refuses(member));
}

const list = (names) => names.sort().map((name) => `\`${name}\``).join(' ');

function row(label, owner, keys) {
  const names = keys.filter((name) => !name.startsWith('_'));
  const refused = names.filter((name) => refuses(owner[name]));
  console.log(`| ${label} | ${list(names.filter((name) => !refused.includes(name)))} | ${list(refused)} |`);
}

for (const id of process.argv.slice(1)) {
  const builtin = require(`node:${id}`);
  // The members of `constants` depend on the operating system.
  row(`\`${id}\``, builtin, id === 'constants' ? [] : Object.keys(builtin));
}
