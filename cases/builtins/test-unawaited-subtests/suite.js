const { test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');

test('parent', (t) => { t.test('slow', () => sleep(200)); });
