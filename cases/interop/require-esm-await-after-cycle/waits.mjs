import './middle.mjs';
await null;
