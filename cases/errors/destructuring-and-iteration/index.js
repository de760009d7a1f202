function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const options = undefined;
const table = {};
const connect = ({ port }) => port;
attempt(() => { const { port } = options; return port; });
attempt(() => connect());
attempt(() => connect(null));
attempt(() => { const [first] = table; return first; });
attempt(() => { for (const row of table.rows) return row; });
attempt(() => [...table]);
