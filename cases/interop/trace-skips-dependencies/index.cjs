require('dep/inside.cjs');
require('dep/second.mjs');
