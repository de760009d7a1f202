console.log('runs');
import('./index.cjs').then((self) => console.log(self.default === exports, self.late));
exports.late = 'set later';
