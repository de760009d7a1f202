console.log(["it's", `"it's"`, '`"it\'s"`', '\t\x1b\\', '\ud800']);
console.log({ plain: 1, 'two words': 2, $: 3, 4: 4, [Symbol('key')]: 5 });
console.log({ text: `${'a'.repeat(50)}\n${'b'.repeat(50)}` });
