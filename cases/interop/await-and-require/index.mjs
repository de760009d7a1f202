for (const name of ['require', 'exports', '__dirname']) {
  await import(`data:text/javascript,await 0; ${name}`).catch((error) => console.log(error.code, error.message));
}
