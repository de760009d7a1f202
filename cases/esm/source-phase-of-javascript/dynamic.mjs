await import.source('./leaf.mjs');
