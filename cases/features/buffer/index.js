console.log(Buffer.from('text').toString('hex'));
