import './deep.cjs';
