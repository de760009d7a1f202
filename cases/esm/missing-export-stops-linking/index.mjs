import './loud.mjs';
import { present, absent } from './loud.mjs';

console.log(present, absent);
