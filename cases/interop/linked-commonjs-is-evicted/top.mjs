import './evicts.cjs';
import './evicted.cjs';
