for (const lock of [Object.freeze, Object.seal, Object.preventExtensions]) {
  try {
    lock(process.env);
  } catch (error) {
    console.log(lock.name, error.name);
  }
}
process.env.ADDED = 1;
console.log(Object.isExtensible(process.env), { ...process.env }.ADDED);
