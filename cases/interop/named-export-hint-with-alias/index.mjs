// The name is assigned where detection cannot see it.
import { hidden as shown } from './dynamic.cjs';
