const resource = { [Symbol.dispose]() { console.log('disposed'); } };
if (typeof DisposableStack === 'function') require('vm').runInNewContext('{ using held = resource; }', { resource });
