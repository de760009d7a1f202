await null;
await null;
export const finished = true;
