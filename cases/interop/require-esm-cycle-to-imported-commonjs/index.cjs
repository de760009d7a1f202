import('./imported.cjs');
