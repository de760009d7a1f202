function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const { find } = require('./store');

attempt(() => find('absent').name);
