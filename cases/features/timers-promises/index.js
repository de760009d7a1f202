require('timers/promises').setTimeout(1, 'waited').then((text) => console.log(text));
