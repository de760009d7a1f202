import './detected.js';
