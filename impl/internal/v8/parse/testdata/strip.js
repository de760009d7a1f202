// Prints, as one line of JSON each, what Node makes of every TypeScript file under a folder.
const { readdirSync, readFileSync } = require('node:fs');
const { stripTypeScriptTypes } = require('node:module');
const { join } = require('node:path');

for (const entry of readdirSync(process.argv[2], { recursive: true, withFileTypes: true })) {
  if (!entry.isFile() || !/\.[cm]?ts$/.test(entry.name)) continue;
  const file = join(entry.parentPath, entry.name);
  const source = readFileSync(file, 'utf8');
  try {
    console.log(JSON.stringify({ file, source, code: stripTypeScriptTypes(source) }));
  } catch (error) {
    console.log(JSON.stringify({ file, source, error: error.message }));
  }
}
