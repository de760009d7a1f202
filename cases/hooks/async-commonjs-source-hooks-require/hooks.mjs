import { readFile } from 'node:fs/promises';

export const resolve = (specifier, context, next) => next(specifier.replace('old', 'new'), context);
export const load = async (url) => ({ format: 'commonjs', source: await readFile(new URL(url)), shortCircuit: true });
