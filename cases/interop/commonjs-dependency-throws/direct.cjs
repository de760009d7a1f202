throw new Error('imported directly');
