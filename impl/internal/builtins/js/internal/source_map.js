// Source maps: the SourceMap class, the maps of loaded modules, and their effect on stacks and uncaught errors.
// A module's map is read when it is first needed, if source maps were on when the module was loaded.
const { validateBoolean, validateObject } = require('internal/validators');
const { index, loadedText, mapStacks } = internalBinding('source_map');
const errors = internalBinding('errors');
const release = internalBinding('release');

let support = Object.freeze({ __proto__: null, enabled: false, nodeModules: false, generatedCode: false });
// The text and the map of each module that was asked for, by name.
const loaded = new Map();

const toURL = (name) => (name.startsWith('/') ? require('url').pathToFileURL(name).href : name);
const toPath = (name) => (name.startsWith('file://') ? require('url').fileURLToPath(name) : name);

function copy(payload) {
  const entries = Object.entries(payload).map(([key, value]) => [key, Array.isArray(value) ? [...value] : value]);
  return Object.fromEntries(entries);
}

class SourceMap {
  #payload;
  #lineLengths;
  #maps;
  #find;

  constructor(payload, { lineLengths } = {}) {
    validateObject(payload, 'payload');
    this.#payload = copy(payload);
    this.#lineLengths = lineLengths;
    const sections = payload.sections ?? [{ offset: { line: 0, column: 0 }, map: this.#payload }];
    this.#maps = sections.map(({ map }) => map);
    this.#find = index(sections.map(({ map, offset }) => [map.mappings ?? '', offset.line, offset.column]));
  }

  get payload() {
    return copy(this.#payload);
  }

  get lineLengths() {
    return this.#lineLengths && [...this.#lineLengths];
  }

  findEntry(lineOffset, columnOffset) {
    const segment = this.#find(lineOffset, columnOffset);
    if (segment === null) return {};
    const [section, generatedLine, generatedColumn, source, line, column, name] = segment;
    const { sources, names } = this.#maps[section];
    const [originalLine, originalColumn] = source < 0 ? [] : [line, column];
    return {
      generatedLine, generatedColumn, originalSource: sources[source], originalLine, originalColumn,
      name: names?.[name],
    };
  }

  findOrigin(lineNumber, columnNumber) {
    const entry = this.findEntry(lineNumber - 1, columnNumber - 1);
    if (entry.originalSource === undefined) return {};
    return {
      name: entry.name,
      fileName: entry.originalSource,
      lineNumber: entry.originalLine + lineNumber - entry.generatedLine,
      columnNumber: entry.originalColumn + columnNumber - entry.generatedColumn,
    };
  }
}

// A map that is missing or malformed is no map.
function readMap(text, moduleURL) {
  const { URL } = require('url');
  const reference = errors.magicComment(text, 'sourceMappingURL');
  if (reference === '') return undefined;
  try {
    const inline = /^data:application\/json[^,]*?(;base64)?,/.exec(reference);
    const base = inline ? moduleURL : new URL(reference, moduleURL);
    const payload = JSON.parse(inline ?
      require('buffer').Buffer.from(reference.slice(inline[0].length), inline[1] ? 'base64' : 'utf8') :
      require('fs').readFileSync(base, 'utf8'));
    payload.sources = payload.sources.map((source) => new URL(toURL((payload.sourceRoot ?? '') + source), base).href);
    if (payload.sourceRoot) payload.sourceRoot = '';
    return new SourceMap(payload, { lineLengths: text.split(/[\n\u2028\u2029]/).map((line) => line.length) });
  } catch {
    return undefined;
  }
}

function findSourceMap(name) {
  if (typeof name !== 'string' || name.startsWith('node:')) return undefined;
  if (!support.nodeModules && name.includes('/node_modules/')) return undefined;
  const url = toURL(name);
  const text = loadedText(name) || loadedText(url) || loadedText(toPath(url));
  if (text === '') return undefined;
  if (loaded.get(url)?.text !== text) loaded.set(url, { text, map: readMap(text, url) });
  return loaded.get(url).map;
}

// The entry that covers a call site, or the given place in its file.
function entryAt(site, line = site.getLineNumber(), column = site.getColumnNumber()) {
  const entry = findSourceMap(site.getFileName())?.findEntry(line - 1, column - 1);
  return entry?.originalSource === undefined ? undefined : entry;
}

// A function's original name is mapped where it starts, or else where it is called.
function originalName(site, caller) {
  return entryAt(site, site.getEnclosingLineNumber(), site.getEnclosingColumnNumber())?.name ??
    (caller?.getFileName() === site.getFileName() ? entryAt(caller)?.name : undefined);
}

function describeSite(site, i, sites) {
  const entry = entryAt(site);
  if (entry === undefined) return `${site}`;
  const original = originalName(site, sites[i + 1]);
  const type = original === undefined || release.has('MappedFramesKeepType') ? site.getTypeName() : null;
  const name = original ?? site.getFunctionName() ?? site.getMethodName() ?? '<anonymous>';
  const prefix = `${site.isAsync() ? 'async ' : ''}${site.isConstructor() ? 'new ' : ''}${type ? `${type}.` : ''}`;
  return `${prefix}${name} (${toPath(entry.originalSource)}:${entry.originalLine + 1}:${entry.originalColumn + 1})`;
}

function originalText(map, source) {
  const { sources, sourcesContent } = map.payload;
  try {
    return sourcesContent?.[sources.indexOf(source)] ?? require('fs').readFileSync(toPath(source), 'utf8');
  } catch {
    return undefined;
  }
}

// The original line of the first of some call sites, for the top of an uncaught error.
function excerpt([site]) {
  const entry = site && entryAt(site);
  if (!entry) return undefined;
  const { originalSource, originalLine, originalColumn } = entry;
  const line = originalText(findSourceMap(site.getFileName()), originalSource)?.split(/\r?\n/)[originalLine];
  if (!line) return undefined;
  const indent = line.slice(0, originalColumn).replace(/[^\t]/g, ' ');
  const gap = release.has('MappedFramesKeepType') ? '' : '\n';
  return `${toPath(originalSource)}:${originalLine + 1}\n${line}\n${indent}^\n${gap}`;
}

function getSourceMapsSupport() {
  return support;
}

function setSourceMapsSupport(enabled, options = {}) {
  validateBoolean(enabled, 'enabled');
  validateObject(options, 'options');
  const { nodeModules = false, generatedCode = false } = options;
  validateBoolean(nodeModules, 'options.nodeModules');
  validateBoolean(generatedCode, 'options.generatedCode');
  support = Object.freeze({ __proto__: null, enabled, nodeModules, generatedCode });
  mapStacks(enabled && ((sites) => Array.from(sites, (site, i) => describeSite(site, i, sites))));
}

function setSourceMapsEnabled(enabled) {
  setSourceMapsSupport(enabled, { nodeModules: true, generatedCode: true });
}

module.exports = {
  SourceMap, entryAt, excerpt, findSourceMap, getSourceMapsSupport, setSourceMapsEnabled, setSourceMapsSupport,
};
