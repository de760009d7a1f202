import { absent } from './before.mjs';
