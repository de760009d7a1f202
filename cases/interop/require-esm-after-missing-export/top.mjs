import './before.mjs';
import './faulty.mjs';
import './after.mjs';
