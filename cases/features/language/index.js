console.log(['first', 'last'].findLast(() => true));
console.log(typeof WeakRef + ' ' + Object.hasOwn({ key: 1 }, 'key'));
