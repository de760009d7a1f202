await import('./waits.mjs');
console.log('its import of itself has settled');
