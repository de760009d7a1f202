import './faulty.mjs';
