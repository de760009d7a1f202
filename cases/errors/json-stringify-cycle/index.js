function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

class Tree {}
const root = new Tree();
root.branch = { twig: { leaves: [root] } };
attempt(() => JSON.stringify({ root }));
