Object.defineProperty(Object.prototype, 'main', { set: () => console.log('setter'), configurable: true });
require('./dep');
delete Object.prototype.main;
