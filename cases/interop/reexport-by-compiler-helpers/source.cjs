exports.found = true;
