try {
  require('./dep.mjs');
} catch (error) {
  if (error.code !== 'ERR_REQUIRE_ASYNC_MODULE') throw error;
  console.log(error.code);
}
