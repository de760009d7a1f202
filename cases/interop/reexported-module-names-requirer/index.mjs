await import('./reexports.cjs');
