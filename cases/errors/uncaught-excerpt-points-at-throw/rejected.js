Promise.reject(new RangeError('refused'));
