import { absent } from './empty.mjs';
