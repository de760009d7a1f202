await import('./types-only.ts');
await import('./value.ts');
await import('./scope/plain.ts');
