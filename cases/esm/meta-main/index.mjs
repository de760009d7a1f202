import './dependency.mjs';

const again = import.meta.url.endsWith('?again');
console.log(again ? 'again' : 'entry', import.meta.main);
if (!again) await import('./index.mjs?again');
