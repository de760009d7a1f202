// The spec and tap reporters. Each words a finished top-level test, and the summary, as lines.
const { inspect } = require('internal/util/inspect');

const CANCELLATIONS = ['cancelledByParent', 'testAborted', 'testTimeoutFailure'];

const indent = (lines, margin) => lines.map((line) => margin + line);
const descendants = (test) => test.children.flatMap((child) => [child, ...descendants(child)]);
const milliseconds = (duration) => Number(duration.toFixed(6));

function verdict(test) {
  if (test.isSuite) return 'suites';
  if (test.skip) return 'skipped';
  if (test.todo) return 'todo';
  if (!test.failure) return 'pass';
  return CANCELLATIONS.includes(test.failure.type) ? 'cancelled' : 'fail';
}

function totals(root) {
  const counts = { tests: 0, suites: 0, pass: 0, fail: 0, cancelled: 0, skipped: 0, todo: 0 };
  for (const test of descendants(root)) {
    counts[verdict(test)]++;
    if (!test.isSuite) counts.tests++;
  }
  const lines = Object.entries(counts).map(([name, count]) => `${name} ${count}`);
  return [...root.diagnostics, ...lines, `duration_ms ${milliseconds(root.duration)}`];
}

// [word, reason] for a test that is skipped, to do or expected to fail.
function directive(test) {
  const reason = test.skip || test.todo;
  if (reason) return [test.skip ? 'SKIP' : 'TODO', reason === true ? '' : reason];
  return test.expectation ? ['EXPECTED FAILURE', test.expectation.label ?? ''] : null;
}

function headline(test) {
  const [word, reason] = directive(test) ?? [];
  const note = word ? ` # ${((test.skip || test.todo) && reason) || word}` : '';
  let mark = test.failure ? '✖' : '✔';
  if (test.skip) mark = '﹣';
  return `${mark} ${test.name} (${milliseconds(test.duration)}ms)${note}`;
}

const spec = {
  header: [],
  test: (test) => [
    ...test.children.length > 0 ? [`▶ ${test.name}`] : [],
    ...indent(test.children.flatMap(spec.test), '  '),
    headline(test),
    ...indent(test.diagnostics, 'ℹ '),
  ],
  summary(root) {
    const details = descendants(root).filter((test) => test.failed && test.failure.type !== 'subtestsFailed')
      .flatMap((test) => ['', headline(test), ...indent(inspect(test.failure.error).split('\n'), '  ')]);
    return [...indent(totals(root), 'ℹ '), ...details.length > 0 ? ['', '✖ failing tests:', ...details] : []];
  },
};

const escape = (text) => text.replace(/[\\#]/g, '\\$&').replaceAll('\n', '\\n');

function yamlField(name, text) {
  return text.includes('\n') ? [`${name}: |-`, ...indent(text.split('\n'), '  ')] : [`${name}: ${inspect(text)}`];
}

function failureFields({ type, error }) {
  const frames = String(error?.stack).split('\n').filter((line) => line.startsWith('    at '));
  return [
    ...yamlField('failureType', type),
    ...yamlField('error', String(error?.message ?? error)),
    ...yamlField('code', String(error?.code ?? 'ERR_TEST_FAILURE')),
    ...frames.length > 0 ? yamlField('stack', frames.map((frame) => frame.slice('    at '.length)).join('\n')) : [],
  ];
}

const tap = {
  header: ['TAP version 13'],
  test(test, index) {
    const { children } = test;
    const note = directive(test) ? ` # ${escape(directive(test).join(' ').trim())}` : '';
    const fields = [`duration_ms: ${milliseconds(test.duration)}`, `type: '${test.isSuite ? 'suite' : 'test'}'`];
    return [
      `# Subtest: ${escape(test.name)}`,
      ...children.length > 0 ? indent([...children.flatMap(tap.test), `1..${children.length}`], '    ') : [],
      `${test.failure ? 'not ok' : 'ok'} ${index + 1} - ${escape(test.name)}${note}`,
      ...indent(['---', ...fields, ...test.failure ? failureFields(test.failure) : [], '...'], '  '),
      ...indent(test.diagnostics.map(escape), '# '),
    ];
  },
  summary: (root) => [`1..${root.children.length}`, ...indent(totals(root).map(escape), '# ')],
};

module.exports = { spec, tap };
