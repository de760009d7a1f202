Object.defineProperty(module, 'exports', { get: () => ({ fresh: true }) });
