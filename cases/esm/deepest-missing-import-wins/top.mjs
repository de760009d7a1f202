import './middle.mjs';
import './missing-near.mjs';
