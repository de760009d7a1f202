import './inner.mjs';
import 'absent';
