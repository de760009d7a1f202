// The program on which a runtime is calibrated. It prints what preloading the probe might change about an entry.
console.log(JSON.stringify({ id: module.id, parent: module.parent === null ? null : undefined }));
try {
  require('./importer.js');
} catch (_) {
  // The runtime has no import().
}
