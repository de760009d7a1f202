import('./dep.mjs').then((dep) => console.log(dep.default));
