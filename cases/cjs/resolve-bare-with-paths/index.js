function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

attempt(() => require.resolve('dep', { paths: ['other/deep/absent', __dirname] }));
attempt(() => require.resolve('dep', { paths: [] }));
attempt(() => require.resolve('shared', { paths: ['other'] }));
attempt(() => require.resolve('fs', { paths: [] }));
