import './inside.cjs';
await null;
