export type T=1; export const a: T=1;
