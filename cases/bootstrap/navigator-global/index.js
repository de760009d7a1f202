console.log(typeof navigator, globalThis.navigator?.userAgent);
