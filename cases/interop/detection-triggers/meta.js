console.log('meta', this, typeof import.meta);
