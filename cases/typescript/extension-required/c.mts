import {T} from './a.ts';
