import { SourceMap } from 'node:module';

const section = (line, source) => ({
  offset: { line, column: 0 },
  map: { version: 3, sources: [source], names: [], mappings: 'AAAA;AACE' },
});
const map = new SourceMap({ version: 3, sections: [section(1, 'a.js'), section(10, 'b.js')] }, { lineLengths: [4] });
console.log(map.findEntry(0, 0), map.findEntry(2, 5), map.findEntry(10, 0), map.lineLengths);
try {
  new SourceMap('text');
} catch (error) {
  console.log(error.code, error.message);
}
