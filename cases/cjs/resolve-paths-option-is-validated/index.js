function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

attempt(() => require.resolve('dep', { paths: 'folder' }));
attempt(() => require.resolve('dep', { paths: [1] }));
attempt(() => require.resolve('./index', { paths: undefined }));
