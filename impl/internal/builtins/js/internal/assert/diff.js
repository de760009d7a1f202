// The line diff in an AssertionError's message.

const SAME = '  ';
// Beyond this many pairs of lines, the differing middles are shown whole instead of being aligned.
const MOST_PAIRS = 250000;

// align marks each line as in both texts, only in the actual one, or only in the expected one.
function align(actual, expected) {
  // Whether a line is the last of its block makes no difference worth showing.
  const same = (i, j) =>
    actual[i] === expected[j] || `${actual[i]},` === expected[j] || actual[i] === `${expected[j]},`;
  let start = 0;
  while (start < actual.length && start < expected.length && same(start, start)) start++;
  const common = actual.map(() => []);
  const at = (i, j) => common[i]?.[j] ?? 0;
  if ((actual.length - start) * (expected.length - start) <= MOST_PAIRS) {
    for (let i = actual.length - 1; i >= start; i--) {
      for (let j = expected.length - 1; j >= start; j--) {
        common[i][j] = same(i, j) ? at(i + 1, j + 1) + 1 : Math.max(at(i + 1, j), at(i, j + 1));
      }
    }
  }
  const lines = [];
  for (let i = 0, j = 0; i < actual.length || j < expected.length;) {
    if (i < actual.length && j < expected.length && same(i, j)) {
      lines.push(SAME + (actual[i].length > expected[j].length ? actual[i] : expected[j]));
      i++;
      j++;
    } else if (j === expected.length || (i < actual.length && at(i + 1, j) >= at(i, j + 1))) {
      lines.push(`+ ${actual[i++]}`);
    } else {
      lines.push(`- ${expected[j++]}`);
    }
  }
  return lines;
}

const abridged = (run, head, tail) => [...run.slice(0, head), '...', ...run.slice(-tail)];

function abridge(run, last, redesigned) {
  if (!redesigned) return run.length <= 5 ? run : abridged(run, last ? 1 : 2, last ? 3 : 2);
  if (last) return run.slice(0, 5);
  return run.length <= 7 ? run : abridged(run, 5, 1);
}

// diffLines gives the marked lines, with long stretches of agreement cut short.
function diffLines(actual, expected, redesigned) {
  const lines = [];
  let run = [];
  for (const line of align(actual, expected)) {
    if (line.startsWith(SAME)) {
      run.push(line);
    } else {
      lines.push(...abridge(run, false, redesigned), line);
      run = [];
    }
  }
  return [...lines, ...abridge(run, true, redesigned)];
}

module.exports = { diffLines };
