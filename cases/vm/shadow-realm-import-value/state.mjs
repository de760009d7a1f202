export const state = { count: await 0 };
