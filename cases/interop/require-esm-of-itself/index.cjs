require('./self.mjs');
