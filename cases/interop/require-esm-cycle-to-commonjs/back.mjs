import './index.cjs';
