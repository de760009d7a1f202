import './early.cjs';
import 'absent';
import './later.mjs';
