throw new RangeError('inside');
