import './missing-deep.mjs';
