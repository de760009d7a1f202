import './second.cjs';
import './first.cjs';
