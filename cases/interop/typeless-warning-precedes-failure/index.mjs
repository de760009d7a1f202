import './typeless.js';
