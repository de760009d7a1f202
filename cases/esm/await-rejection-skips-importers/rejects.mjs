await Promise.reject(new RangeError('no config'));
