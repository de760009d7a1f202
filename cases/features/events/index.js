const EventEmitter = require('events');

new EventEmitter().on('said', (text) => console.log(text)).emit('said', 'heard');
