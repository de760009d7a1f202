import('./dep.mjs').then((dep) => console.log(dep.default));

export {}; // Without this, Node 10 runs the file as CommonJS and exits 0.
