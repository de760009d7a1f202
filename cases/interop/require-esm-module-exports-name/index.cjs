console.log(require('./point.mjs'));
import('./point.mjs').then(console.log);
