import './inspect.cjs';
