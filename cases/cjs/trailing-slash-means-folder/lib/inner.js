module.exports = [require('.'), require('./')];
