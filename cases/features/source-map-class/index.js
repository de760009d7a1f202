const { SourceMap } = require('module');

const map = new SourceMap({ version: 3, sources: ['original.ts'], names: [], mappings: 'AAEA' });
console.log('line ' + map.findEntry(0, 0).originalLine);
