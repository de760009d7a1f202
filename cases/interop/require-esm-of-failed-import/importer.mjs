import './invalid.mjs';
