export const resolve = async (specifier) => ({ url: `hooked:${specifier}`, shortCircuit: true });
