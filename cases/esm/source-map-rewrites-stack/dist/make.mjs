export function make() {
  return new Error('mapped');
}
//# sourceMappingURL=make.mjs.map
