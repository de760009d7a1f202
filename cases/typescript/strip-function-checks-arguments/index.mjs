import { stripTypeScriptTypes } from 'node:module';

for (const args of [[1], ['', null], ['', { mode: 'other' }], ['', { sourceMap: true }], ['', { sourceUrl: 1 }]]) {
  try {
    console.log(JSON.stringify(stripTypeScriptTypes(...args)));
  } catch (error) {
    console.log(error.code, error.message);
  }
}
