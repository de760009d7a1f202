function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const settings = { owner: null };
const nameOf = (person) => person.name;
attempt(() => settings.theme.colour);
attempt(() => settings.owner.greet());
attempt(() => { settings.theme.colour = 'red'; });
attempt(() => nameOf(null));
attempt(() => 'text'.match(/\d/)[0]);
