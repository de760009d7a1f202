const note = (value) => (console.log('evaluated', value), value);
const full = { name: 'full', inner() { return this; }, say(...words) { return `${this.name} ${words}`; } };
for (const o of [full, null]) {
  for (const work of [
    () => (o?.say)(...[note(1)]),
    () => (o?.[note('say')])(...[note(2)]),
    () => (o?.inner(...[note(3)]).say)(note(4)),
    () => (o?.say.bind(...[full]))(...[note(5)]),
  ]) {
    try { console.log(work()); } catch (error) { console.log(error.name, error.message.endsWith('is not a function')); }
  }
}
