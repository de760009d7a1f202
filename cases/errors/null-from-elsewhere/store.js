exports.find = () => null;
