import { clash } from './barrel.mjs';
