import './lib/importer.mjs';
