try {
  require('./dep.mjs');
} catch (error) {
  if (error.code !== 'ERR_REQUIRE_CYCLE_MODULE') throw error;
  console.log(error.code);
}
