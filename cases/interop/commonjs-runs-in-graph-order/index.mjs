import './a.mjs';
import './b.cjs';
import './d.mjs';
