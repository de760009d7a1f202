import './plain.mjs';
import './waits.mjs';
