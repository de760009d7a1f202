import { absent } from './sound.mjs';
