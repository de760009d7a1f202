import './counts.mjs';
import './throws.mjs';
