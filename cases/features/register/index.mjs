import Module from 'module';

Module.register('./hooks.mjs', import.meta.url);
import('./plain.mjs').then((dep) => console.log(dep.default));
