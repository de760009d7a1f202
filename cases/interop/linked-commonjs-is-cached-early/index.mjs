import './first.cjs';
import second from './second.cjs';

console.log(second);
