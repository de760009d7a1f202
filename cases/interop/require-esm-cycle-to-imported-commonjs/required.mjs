import './imported.cjs';
