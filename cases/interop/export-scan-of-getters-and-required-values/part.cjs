exports.inner = 1;
