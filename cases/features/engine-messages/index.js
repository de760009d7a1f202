const settings = {};
try {
  settings.theme.colour;
  console.log('no error');
} catch (error) {
  console.log(error.message);
}
