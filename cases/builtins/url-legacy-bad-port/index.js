const attempt = (fn) => {
  try {
    console.log(fn());
  } catch (error) {
    console.log(`${error.name} [${error.code}]: ${error.message}`);
  }
};

attempt(() => require('url').parse('git+ssh://git@example.com:owner/repo').href);
