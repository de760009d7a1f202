// Generated.
export const error = new Error();
//# sourceMappingURL=malformed.map
