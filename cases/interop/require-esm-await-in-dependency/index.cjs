try {
  require('./outer.mjs');
} catch (error) {
  console.log(error.code, error.message);
}
import('./outer.mjs').then(() => {
  try {
    require('./outer.mjs');
  } catch (error) {
    console.log('after import', error.code);
  }
});
