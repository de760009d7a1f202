await import('./broken.json', { with: { type: 'json' } }).catch((error) => console.log(error.name, error.message));
