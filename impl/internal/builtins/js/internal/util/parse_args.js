// util.parseArgs.

const { coded, invalidArgType, invalidArgValue } = require('internal/errors');
const { validateArray, validateBoolean, validateObject, validateString } = require('internal/validators');

const looksLikeOption = (arg) => arg.length > 1 && arg[0] === '-';

function checkOption(name, option) {
  const at = `options.${name}`;
  validateObject(option, at);
  const { type, short, multiple, default: fallback } = option;
  if (type !== 'string' && type !== 'boolean') throw invalidArgType(`${at}.type`, "('string|boolean')", type);
  if (short !== undefined) validateString(short, `${at}.short`);
  if (short !== undefined && short.length !== 1) {
    throw invalidArgValue(`${at}.short`, short, 'must be a single character');
  }
  if (multiple !== undefined) validateBoolean(multiple, `${at}.multiple`);
  if (fallback === undefined) return;
  const validate = type === 'string' ? validateString : validateBoolean;
  if (multiple) validateArray(fallback, `${at}.default`);
  if (multiple) fallback.forEach((item, i) => validate(item, `${at}.default[${i}]`));
  else validate(fallback, `${at}.default`);
}

function tokenize(args, options) {
  const tokens = [];
  let next = 0;
  // An option of type string that has no value of its own takes the next argument.
  function addOption(name, rawName, index, inline) {
    const takesNext = inline === undefined && options[name]?.type === 'string' && next < args.length;
    const value = takesNext ? args[next++] : inline;
    tokens.push({ kind: 'option', name, rawName, index, value, inlineValue: value === undefined ? value : !takesNext });
  }
  function addLetters(arg, index) {
    for (let i = 1; i < arg.length; i++) {
      const name = Object.keys(options).find((key) => options[key].short === arg[i]) ?? arg[i];
      const takesRest = options[name]?.type === 'string' && i + 1 < arg.length;
      addOption(name, `-${arg[i]}`, index, takesRest ? arg.slice(i + 1) : undefined);
      if (takesRest) return;
    }
  }
  for (let ended = false; next < args.length;) {
    const index = next++;
    const arg = args[index];
    if (ended || !looksLikeOption(arg)) {
      tokens.push({ kind: 'positional', index, value: arg });
    } else if (arg === '--') {
      tokens.push({ kind: 'option-terminator', index });
      ended = true;
    } else if (arg[1] === '-') {
      const [, name, inline] = /^--(.[^=]*)(?:=(.*))?$/s.exec(arg);
      addOption(name, `--${name}`, index, inline);
    } else {
      addLetters(arg, index);
    }
  }
  return tokens;
}

function checkUse({ name, rawName, value, inlineValue }, option, allowPositionals) {
  if (!option) throw coded(`ERR_PARSE_ARGS_UNKNOWN_OPTION${allowPositionals ? '/positional' : ''}`, rawName);
  const spellings = `${option.short ? `-${option.short}, ` : ''}--${name}`;
  if (option.type === 'boolean') {
    if (value !== undefined) throw coded('ERR_PARSE_ARGS_INVALID_OPTION_VALUE/unwanted', spellings);
  } else if (value === undefined) {
    throw coded('ERR_PARSE_ARGS_INVALID_OPTION_VALUE/missing', spellings);
  } else if (!inlineValue && looksLikeOption(value)) {
    const example = `'--${name}=-XYZ'${rawName[1] === '-' ? '' : ` or '${rawName}-XYZ'`}`;
    throw coded('ERR_PARSE_ARGS_INVALID_OPTION_VALUE/ambiguous', rawName, example);
  }
}

// With -e or -p there is no script name before the arguments.
function mainArguments() {
  const evaluates = process.execArgv.some((arg) => /^(-p?e|-p|--eval|--print)(=|$)/.test(arg));
  return process.argv.slice(evaluates ? 1 : 2);
}

function parseArgs(config = {}) {
  const { args = mainArguments(), strict = true, allowPositionals = !strict, allowNegative = false } = config;
  const { tokens: wantsTokens = false, options: given = {} } = config;
  validateArray(args, 'args');
  Object.entries({ strict, allowPositionals, tokens: wantsTokens, allowNegative })
    .forEach(([name, value]) => validateBoolean(value, name));
  validateObject(given, 'options');
  const options = { __proto__: null, ...given };
  for (const name in options) checkOption(name, options[name]);

  const tokens = tokenize(args, options);
  const values = { __proto__: null };
  const positionals = [];
  for (const token of tokens) {
    if (token.kind === 'positional') {
      if (!allowPositionals) throw coded('ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL', token.value);
      positionals.push(token.value);
    } else if (token.kind === 'option') {
      const negated = allowNegative && token.name.startsWith('no-') && token.value === undefined &&
        (!strict || options[token.name.slice(3)]?.type === 'boolean');
      if (negated) token.name = token.name.slice(3);
      if (strict) checkUse(token, options[token.name], allowPositionals);
      const value = token.value ?? !negated;
      values[token.name] = options[token.name]?.multiple ? [...values[token.name] ?? [], value] : value;
    }
  }
  for (const name in options) if (options[name].default !== undefined) values[name] ??= options[name].default;
  return wantsTokens ? { values, positionals, tokens } : { values, positionals };
}

module.exports = { parseArgs };
