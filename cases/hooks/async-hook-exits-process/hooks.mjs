export const resolve = () => process.exit(7);
