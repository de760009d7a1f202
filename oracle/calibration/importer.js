module.exports = import('./empty.mjs?query#fragment').catch(() => {});
