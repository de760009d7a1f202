function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

require.cache[require.resolve('./dep')] = { exports: 'fake', loaded: true };
require.cache[`${__dirname}/absent.js`] = { exports: 'fake', loaded: true };
attempt(() => require('./dep'));
attempt(() => require('./absent.js'));
