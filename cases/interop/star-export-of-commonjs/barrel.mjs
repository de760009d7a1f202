export * from './source.cjs';
