import './b.mjs';
import './c.mjs';
