import './dep.mjs';

if (!import.meta.main) throw new Error('no import.meta.main');
console.log('entry: ' + import.meta.main);
