import './first.mjs';
import './broken.cjs';
