export const resolve = () => new Promise(() => {});
