const features = {
  fromAsync: Array.fromAsync, groupBy: Object.groupBy, withResolvers: Promise.withResolvers, union: new Set().union,
  Iterator: globalThis.Iterator, isError: Error.isError, try: Promise.try, escape: RegExp.escape,
  getOrInsert: new Map().getOrInsert, WeakRef, FinalizationRegistry, DisposableStack: globalThis.DisposableStack,
};
console.log(Object.keys(features).filter((name) => typeof features[name] === 'function').join());
console.log(Symbol.dispose, Symbol.asyncDispose);
