const events = require('events');

process.on('warning', ({ name, type, count }) => console.log(name, type, count));
class Bus extends events {}
const bus = new Bus();
events.setMaxListeners(1, bus);
for (let i = 0; i < 3; i++) bus.on('data', () => {});
console.log(bus.getMaxListeners(), events.defaultMaxListeners, events.getEventListeners(bus, 'data').length);
