import './dep.mjs';
import './dep.mjs?query';
