import './d.mjs';
