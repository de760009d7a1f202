console.log(module.id, require.main === module);
if (require.main === module) {
  delete require.cache[__filename];
  require(__filename);
}
