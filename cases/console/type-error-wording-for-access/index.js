function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const config = { server: null };
attempt(() => config.client.port);
attempt(() => config.server[0]);
attempt(() => (config.server.port = 1));
attempt(() => {
  const { port } = config.client;
});
attempt(() => 'port' in 'text');
attempt(() => Object.keys(config.server));
