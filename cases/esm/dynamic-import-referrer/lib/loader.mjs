export const load = (specifier) => import(specifier);
export const built = new Function('specifier', 'return import(specifier)');
