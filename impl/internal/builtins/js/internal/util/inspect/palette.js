// inspect.colors and inspect.styles.

const { ArrayPrototypeForEach, ObjectDefineProperty, ObjectEntries, StringPrototypeSlice, StringPrototypeToUpperCase } =
  primordials;

const HUES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const ALIASES = {
  grey: 'gray', blackBright: 'gray', bgGrey: 'bgGray', bgBlackBright: 'bgGray', faint: 'dim',
  crossedout: 'strikethrough', strikeThrough: 'strikethrough', crossedOut: 'strikethrough', conceal: 'hidden',
  swapColors: 'inverse', swapcolors: 'inverse', doubleUnderline: 'doubleunderline',
};

// Each entry holds the terminal's codes for switching on and off.
const colors = {
  __proto__: null,
  reset: [0, 0], bold: [1, 22], dim: [2, 22], italic: [3, 23], underline: [4, 24], blink: [5, 25], inverse: [7, 27],
  hidden: [8, 28], strikethrough: [9, 29], doubleunderline: [21, 24],
};

const background = (name) => `bg${StringPrototypeToUpperCase(name[0])}${StringPrototypeSlice(name, 1)}`;
const bright = (hue) => (hue === 'black' ? 'gray' : `${hue}Bright`);

function addHues(nameOf, first, off) {
  ArrayPrototypeForEach(HUES, (hue, i) => { colors[nameOf(hue)] = [first + i, off]; });
}

addHues((hue) => hue, 30, 39);
addHues(background, 40, 49);
colors.framed = [51, 54];
colors.overlined = [53, 55];
addHues(bright, 90, 39);
addHues((hue) => background(bright(hue)), 100, 49);
ArrayPrototypeForEach(ObjectEntries(ALIASES), ({ 0: alias, 1: name }) => ObjectDefineProperty(colors, alias, {
  configurable: true,
  get: () => colors[name],
  set(codes) { colors[name] = codes; },
}));

const styles = {
  __proto__: null,
  special: 'cyan', number: 'yellow', bigint: 'yellow', boolean: 'yellow', undefined: 'grey', null: 'bold',
  string: 'green', symbol: 'green', date: 'magenta', regexp: 'red', module: 'underline',
};

module.exports = { colors, styles };
