// Generated.
export const total = 1;
//# sourceMappingURL=built.mjs.map
