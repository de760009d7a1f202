Object.defineProperty(Object.prototype, 'then', {
  get() {
    console.log('then is read');
  },
});
import('./top.cjs').then(() => console.log('done'));
