// Generated.
export const error = new Error();
//# sourceMappingURL=absent.map
