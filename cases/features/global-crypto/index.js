console.log('length ' + crypto.getRandomValues(new Uint8Array(4)).length + ' ' + crypto.randomUUID().length);
