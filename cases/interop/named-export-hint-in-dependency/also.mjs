import './common.cjs';
import './faulty.mjs';
