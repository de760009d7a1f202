try {
  ({}).__proto__;
} catch (e) {
  console.log(e.code, e.message);
}
console.log(Object.getPrototypeOf({ __proto__: null }));
