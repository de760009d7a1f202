import { Shape } from './shapes.mts';

const shape: Shape = {};
