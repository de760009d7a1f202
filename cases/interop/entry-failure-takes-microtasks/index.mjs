import './counts.mjs';
import './throws.cjs';
