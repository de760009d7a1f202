globalThis.preloaded = 'by NODE_OPTIONS';
